package importer

import (
	"slices"
	"strconv"
	"strings"
)

// tracks are the names of the client's music, in the order of their numbers from zero.
const tracks = `
oldult01 create1 dragflit oldult02 oldult03 oldult04 oldult05 oldult06 stones2 britain1 britain2 bucsden jhelom lbcastle
linelle magincia minoc ocllo samlethe serpents skarabra trinsic vesper wind yew cave01 dungeon9 forest_a intown01
jungle_a mountn_a plains_a sailing swamp_a tavern01 tavern02 tavern03 tavern04 combat1 combat2 combat3 approach death
victory btcastle nujelm dungeon2 cove moonglow zento tokunodungeon taiko dreadhornarea elfcity grizzledungeon
melisandeslair paroxysmuslair gwennoconversation goodendgame goodvsevil greatearthserpents humanoids_u9 minocnegative
paws selimsbar serpentislecombat_u7 valoriaships thewanderer castle festival honor medieval battleonstones docktown
gargoylequeen genericcombat holycity humanlevel loginloop northernforestbattleonstones primevallich queenpalace
royalcity slasherveil stygianabyss stygiandragon void codexshrine anvilstrikeinminoc askaranlullaby blackthornsmarch
dupresnightintrinsic fayaxionandthesix flightofthenexus galehavenjaunt jhelomtoarms midnightinyew moonglowsonata
newmaginciamarch nujelmwaltz sherryssong starlightinbritain thevespermist`

// trackOf takes a name or a number.
func trackOf(name string) (int, bool) {
	if n, err := strconv.ParseUint(name, 10, 13); err == nil {
		return int(n), true
	}
	const silence = 0x1FFF
	if strings.EqualFold(name, "NoMusic") {
		return silence, true
	}
	n := slices.Index(strings.Fields(tracks), strings.ToLower(name))
	return n, n >= 0
}
