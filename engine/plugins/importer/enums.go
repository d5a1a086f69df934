package importer

// skillNames are what the old servers call the skills, in the client's order.
const skillNames = `alchemy anatomy animallore itemid armslore parry begging blacksmith fletching peacemaking camping carpentry cartography
cooking detecthidden discordance evalint healing fishing forensics herding hiding provocation inscribe lockpicking magery
magicresist tactics snooping musicianship poisoning archery spiritspeak stealing tailoring animaltaming tasteid tinkering
tracking veterinary swords macing fencing wrestling lumberjacking mining meditation stealth removetrap necromancy focus
chivalry bushido ninjitsu spellweaving mysticism imbuing throwing`

// lightNames are what they call the shapes of light, in the order of light.mul.
const lightNames = `archedwindoweast circle225 circle150 doorsouth dooreast northbig northeastbig eastbig westbig southwestbig southbig
northsmall northeastsmall eastsmall westsmall southsmall decorationnorth decorationnortheast easttiny decorationwest
decorationsouthwest southtiny rectwindowsouthnoray rectwindoweastnoray rectwindowsouth rectwindoweast archedwindowsouthnoray
archedwindoweastnoray archedwindowsouth circle300 northwestbig darksoutheast darksouth darknorthwest darksoutheast2 darkeast
darkcircle300 dooropensouth dooropeneast squarewindoweast squarewindoweastnoray squarewindowsouth squarewindowsouthnoray
empty skinnywindowsouthnoray skinnywindoweast skinnywindoweastnoray holesouth holeeast moongate strips smallholesouth
smallholeeast northbig2 westbig2 northwestbig2`
