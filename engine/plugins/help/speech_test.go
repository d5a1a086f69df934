package help_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/uokit/uokit/engine/plugins/combat"
	"github.com/uokit/uokit/engine/plugins/effects"
	"github.com/uokit/uokit/engine/shardtest"
	"github.com/uokit/uokit/engine/world"
	"github.com/uokit/uokit/net/uo"
)

func report(p *shardtest.Player, accused string) {
	menu(p, "Harassment")
	p.Type("The trouble", "Insults.")
	p.Type("Who did it", accused)
	p.Press("Page the staff")
}

func chat(t *testing.T, p *shardtest.Player, e world.Chat) {
	_, err := p.Mobile.Chat(e)
	require.NoError(t, err)
}

func TestAReportHasWhatWasSaidAndHeard(t *testing.T) {
	s := boot(t)
	anna, bruno, carl, dora := s.Join("Anna"), s.Join("Bruno"), s.Join("Carl"), s.Join("Dora")
	carl.Teleport(anna.Near(5, 0))
	bruno.Say("too old")
	s.Advance(20 * time.Minute)
	effects.Lay(bruno.Mobile, effects.Effect{Source: "test.mask", Guise: world.Guise{Name: "Zorro"}})
	bruno.Say("you fool")
	combat.Kill(anna.Mobile)
	anna.Say("stop it")
	carl.Say("a bystander")
	require.NoError(t, carl.Mobile.Speak(world.Speech{Text: "a whisper out of earshot", Type: uo.SpeechWhisper}))
	s.Command("squelch Dora")
	dora.Say("never said")
	chat(t, bruno, world.Chat{Group: world.GuildChat, Name: "Rangers", Text: "Anna is a fool"})
	chat(t, carl, world.Chat{Group: world.GuildChat, Name: "Smiths", Text: "a secret"})
	chat(t, carl, world.Chat{Group: world.PartyChat, To: anna.Mobile, Text: "are you well"})
	bruno.Quit()
	report(anna, "zorro")
	s.Advance(time.Hour)
	s.Crash()
	s.Start()

	_, speech, _ := strings.Cut(s.Command("page 1"), "Speech:\n")
	require.Regexp(t, `^\S+ Bruno 0x\w+ as Zorro: you fool
\S+ Anna 0x\w+: stop it
\S+ Carl 0x\w+: a bystander
\S+ Bruno 0x\w+ as Zorro \(guild Rangers\): Anna is a fool
\S+ Carl 0x\w+ \(party\): are you well$`, speech)

	gail, hugo := staff(s, "Gail", world.AccessCounselor), staff(s, "Hugo", world.AccessGameMaster)
	gail.Say("[page 1")
	require.NotContains(t, shown(t, gail), "Speech")
	hugo.Say("[page 1")
	hugo.Press("Speech")
	require.Contains(t, shown(t, hugo), "you fool")
	require.Contains(t, s.Log(), `msg="speech read" plugin=help by="Hugo (Hugo)" page=1`)
}

func TestNoiseDoesNotDrownTheAccused(t *testing.T) {
	s := boot(t)
	anna, bruno, carl, hugo := s.Join("Anna"), s.Join("Bruno"), s.Join("Carl"), staff(s, "Hugo", world.AccessGameMaster)
	bruno.Say("you fool")
	for i := range 150 {
		carl.Say(fmt.Sprint("noise ", i, " ", strings.Repeat("W", 110)))
	}
	report(anna, "Bruno")
	lines := s.Command("page 1")
	require.Contains(t, lines, "you fool")
	require.Equal(t, 100, strings.Count(lines, "noise"))
	hugo.Say("[speechlog Anna")
	require.Contains(t, shown(t, hugo), "noise 149")
}

func TestTheLogOfSpeechIsBounded(t *testing.T) {
	s := boot(t, "help.speech_lines=100")
	anna, bruno := s.Join("Anna"), s.Join("Bruno")
	anna.Say("first")
	bruno.Teleport(anna.Near(100, 0))
	for i := range 250 {
		bruno.Say(fmt.Sprint("line ", i))
		if i == 98 {
			require.Contains(t, s.Command("speechlog Anna"), "first")
		}
	}
	require.Equal(t, "The log has nothing that Anna said or heard.", s.Command("speechlog Anna"))
	require.Regexp(t, `^Speech around Bruno:\n.*line 150\n`, s.Command("speechlog Bruno"))
	s.Advance(20 * time.Minute)
	require.Contains(t, s.Command("speechlog Bruno"), "nothing")
}

func TestWhoseSpeechIsNotRead(t *testing.T) {
	s := boot(t)
	gail, hugo := staff(s, "Gail", world.AccessCounselor), staff(s, "Hugo", world.AccessGameMaster)
	staff(s, "Ivy", world.AccessGameMaster).Say("hello")
	gail.Say("[speechlog Gail")
	require.Contains(t, gail.Journal(), "no such command")
	hugo.Say("[speechlog Ivy")
	require.Contains(t, hugo.Journal(), "That needs a rank above theirs.")

	off := boot(t, "help.speech_time=0s")
	off.Join("Anna").Say("hello")
	require.Contains(t, off.Command("speechlog Anna"), "nothing")
}

// BenchmarkSpeech times a line that 500 players hear. Their clients read it while the timer is stopped.
func BenchmarkSpeech(b *testing.B) {
	for _, keep := range []string{"0s", "20m"} {
		s := boot(b, "help.speech_time="+keep)
		anna := s.Join("Anna")
		for i := range 500 {
			p := s.Join(fmt.Sprintf("Guest%c%c", 'a'+i/26, 'a'+i%26))
			p.Teleport(anna.Near(i%25-12, i/25-10))
		}
		anna.Say("Hail.")
		b.Run("kept for "+keep, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if err := anna.Mobile.Speak(world.Speech{Text: "Selling fine swords at the bank."}); err != nil {
					b.Fatal(err)
				}
				if i%100 == 99 {
					b.StopTimer()
					s.Advance(time.Second)
					b.StartTimer()
				}
			}
		})
	}
}
