package packfile_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"boutdesk/app/formats/packfile"
	"boutdesk/assets"
	"boutdesk/assets/locale"
	_ "boutdesk/assets/locale/localetest" // fails tests on a missing translation
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
)

const sample = `format = 1
name = "Süd-Cup"  # score = [max]
description.en = """
Two days. max = 3
[[score]]"""

[rounds]
count = 4
pairing = "swiss"
cut = 6

[[scenario]]
briefing.de = "Größe zählt"
turns = 8

[[scenario]]
briefing = "Hold"
turns = 9

[[score]]
id = "vp"
max = 20

[[score]]
id = "bv"
label = { en = "BV", de = "Zerstörter BV" }
"max" = 6000
from = "enemy-bv"
crippled = 50

[outcome]
by = ["vp", "bv"]
step = [
  { lead = 0, leader = 10, other = 10 },
  { lead = 3, leader = 12, other = 8 },
]

[[award]]
id = "painting"
max = 10

[ranking]
keys = ["points", "sum:vp", "lot"]

[[force.rule]]
id = "era"
kind = "every"
must = { year = { max = 3061 }, among = ["Atlas", 140] }

[[force.rule]]
id = "size"
kind = "count"
min = 0
[force.rule.where]
type = ["vehicle"]

[texts]
handout = 'C:\lists "as is"'
`

func read(tb testing.TB, text string) rules.Settings {
	tb.Helper()
	s, err := packfile.Read("cup.toml", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// refusal is the English message for a text, which must also have a German one.
func refusal(t *testing.T, text string) string {
	t.Helper()
	_, err := packfile.Read("cup.toml", []byte(text))
	if err == nil {
		return "accepted"
	}
	if german := locale.For(locale.German).Error(err); !strings.Contains(german, "cup.toml") {
		t.Errorf("in German: %s", german)
	}
	return locale.For(locale.English).Error(err)
}

func TestWhatIsLeftOutGetsItsUsualValue(t *testing.T) {
	s := read(t, sample)
	vp, o := s.Own.Scores[0], s.Own.Outcome
	if vp != (rules.Score{ID: "vp", Against: "vp_against", Label: message.Text{EN: "vp"}, Max: 20}) || o.Bye != 12 || o.Win != 0 {
		t.Errorf("score %+v, outcome %+v", vp, o)
	}
	if s.Minutes != (rules.Minutes{Bout: 120, KnockOut: 120, Final: 120, Selection: 10}) || s.MechsPerBout != 2 || s.Edge != rules.NoEdge || slices.ContainsFunc(rules.HouseRules(), s.Uses) {
		t.Errorf("settings %+v", s)
	}
	least := read(t, "format = 1\nname = 'Cup'\nforce.from = 'players'")
	if p := least.Pack(); least.IsChampionship() || least.Bouts != 3 || least.HasPools() || least.HasKnockOut() || p.Outcome.Win != 2 || p.Outcome.Bye != 2 ||
		!slices.Equal(p.Ranking.Keys, []rules.KeyID{"points", "difference:kills"}) {
		t.Errorf("settings %+v", least)
	}
}

func TestAFaultNamesItsLineKeyAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"format = 1", "", "line 1, key format: A rule pack starts with"},
		{"format = 1", "format = 2", "line 1, key format: This version of Boutdesk reads format 1, not 2."},
		{`name = "Süd-Cup"`, "", "line 1, key name: This is missing."},
		{`name = "Süd-Cup"`, "name = “Cup”", "line 2: this is not valid TOML"},
		{`name = "Süd-Cup"`, "name = 7", "line 2, key name: Write one text"},
		{`name = "Süd-Cup"`, `Name = "Cup"`, "line 2, key Name: There is no such key. Did you mean “name”?"},
		{`name = "Süd-Cup"`, "name = 'x'\nbased_on = 'swiss'", "line 3, key based_on: “swiss” is not possible."},
		{`name = "Süd-Cup"`, "house_rules = 2026-03-14", "line 2, key house_rules: Write one table here"},
		{`name = "Süd-Cup"`, "name = 'x'\nhouse_rules.on = ['dise']", "line 3, key house_rules.on: “dise” is not possible. Choose one of dice,"},
		{"Two days.", strings.Repeat("ä", 4001), "line 3, key description: The text has 4,019 characters."},
		{"[rounds]", "[round]", "line 7, key round: There is no such key. Did you mean “rounds”?"},
		{"[rounds]", "[[rounds]]", "line 7, key rounds: Write one table here"},
		{"count = 4", "count = 16", "line 8, key rounds.count: "},
		{"count = 4", `count = "4"`, "line 8, key rounds.count: Write a whole number here, without quotes."},
		{"count = 4", "count = 4.5\ncolour = 1", "line 8, key rounds.count: Write a whole number"},
		{"count = 4", "count = 4\ncount = 5", "line 9: this is not valid TOML"},
		{"count = 4", "third_place = 'yes'", "line 8, key rounds.third_place: Write true or false"},
		{"count = 4", "bye_kills = 1", "line 8, key rounds.bye_kills: This key is only for a pack that is based on the championship."},
		{`"swiss"`, `"suisse"`, "line 9, key rounds.pairing: "},
		{`"swiss"`, `true`, "line 9, key rounds.pairing: Write a text in straight quotes"},
		{"cut = 6", "cut = 1", "line 10, key rounds.cut: A knock-out needs two players."},
		{"cut = 6", "cut = 33", "line 10, key rounds.cut: "},
		{"briefing.de", "briefing.fr", "line 13, key scenario.briefing: Write one text"},
		{`"Hold"`, "3", "line 17, key scenario.briefing: Write one text"},
		{"turns = 9", "turns = 100", "line 18, key scenario.turns: 100 is out of range. Give a number from 0 to 99."},
		{"turns = 9", "trun = 9", "line 18, key scenario.trun: There is no such key. Did you mean “turns”?"},
		{`id = "vp"`, `id = "v p"`, "line 21, key score.id: “v p” cannot be an id."},
		{`id = "vp"`, `id = "Points"`, "line 21, key score.id: “Points” is taken already."},
		{`id = "bv"`, `id = "vp-against"`, "line 25, key score.id: “vp-against” is taken already."},
		{`id = "bv"`, "", "line 24, key score.id: This is missing."},
		{"max = 20", "", "line 20, key score.max: This is missing."},
		{"max = 20", "max = 20\nbye = 21", "line 23, key score.bye: 21 is out of range. Give a number from 0 to 20."},
		{`"max" = 6000`, `"max" = 100_000`, "line 27, key score.max: 100,000 is out of range."},
		{`from = "enemy-bv"`, `from = "bv"`, "line 28, key score.from: “bv” is not possible. Choose one of enemy-bv."},
		{`from = "enemy-bv"`, "", "line 29, key score.crippled: Crippled units count only"},
		{`["vp", "bv"]`, `["vp", "kills"]`, "line 32, key outcome.by: “kills” is not possible. Choose one of vp, bv."},
		{`["vp", "bv"]`, `"vp"`, "line 32, key outcome.by: Write a list in square brackets"},
		{`["vp", "bv"]`, `[]`, "line 32, key outcome.by: At least one score must decide"},
		{`by = ["vp", "bv"]`, "win = 3", "line 33, key outcome.step: The steps give the points"},
		{"other = 10", "other = 9", "line 34, key outcome.step.lead: The first step must start at a lead of 0"},
		{"lead = 3", "lead = 0", "line 35, key outcome.step.lead: Each step needs a larger lead"},
		{"lead = 3, ", "", "line 35, key outcome.step.lead: "},
		{"leader = 12, ", "", "line 35, key outcome.step.leader: This is missing."},
		{"other = 8", "others = 8", "line 35, key outcome.step.others: There is no such key. Did you mean “other”?"},
		{"[[award]]", "[award]", "line 38, key award: Write a list in square brackets here. A table that can be repeated has double brackets"},
		{"max = 10", "max = 0", "line 40, key award.max: 0 is out of range."},
		{`"sum:vp"`, `"sum:tons"`, "line 43, key ranking.keys: “sum:tons” is not possible. Choose one of points, wins,"},
		{`"sum:vp"`, `"points"`, "line 43, key ranking.keys: “points” is taken already."},
		{`"sum:vp"`, `"sword-fight"`, "line 43, key ranking.keys: “Sword fight” settles every tie, so it must come last."},
		{`"points", "sum:vp", "lot"`, "", "line 43, key ranking.keys: The ranking needs at least one"},
		{"max = 3061", "mxa = 3061", "line 48, key force.rule.must.year.mxa: There is no such key. Did you mean “max”?"},
		{`"count"`, `"number"`, "line 52, key force.rule.kind: “number” is not possible."},
		{`type = ["vehicle"]`, `typ = ["vehicle"]`, "line 55, key force.rule.where.typ: There is no such key. Did you mean “type”?"},
	} {
		if got := refusal(t, strings.Replace(sample, c.old, c.new, 1)); !strings.HasPrefix(got, "cup.toml, "+c.want) {
			t.Errorf("%.40s for %s:\ngot  %s\nwant %s", c.new, c.old, got, c.want)
		}
	}
}

func TestAPackBasedOnTheChampionshipChangesOnlyItsFigures(t *testing.T) {
	const head = "format = 1\nbased_on = 'championship'\n"
	want := rules.DefaultSettings()
	want.Bouts, want.Points.Win = 5, 3
	if got := read(t, head+"rounds.count = 5\noutcome.win = 3"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	for _, more := range []string{"[[force.rule]]\nid = 'a'", "ranking.keys = ['wins']", "[[scenario]]", "outcome.draw_within = 1"} {
		if got := refusal(t, head+more); !strings.Contains(got, "line 3") || !strings.Contains(got, "The championship has its own rule") {
			t.Errorf("%s: %s", more, got)
		}
	}
}

func TestAPackAsNotepadSavesIt(t *testing.T) {
	want, windows := read(t, sample), strings.ReplaceAll(sample, "\n", "\r\n")
	for name, codec := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with BOM": unicode.UTF8BOM, "ANSI": charmap.Windows1252,
		"UTF-16 LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16 BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		saved, err := codec.NewEncoder().String(windows)
		if err != nil || !reflect.DeepEqual(read(t, saved), want) {
			t.Errorf("%s reads differently (%v)", name, err)
		}
		faulty, _ := codec.NewEncoder().String(strings.Replace(windows, "turns = 9", "turns = -1", 1))
		if got := refusal(t, faulty); !strings.Contains(got, "line 18,") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestLimits(t *testing.T) {
	const head = "format = 1\nname = 'Cup'\n"
	numbered := func(format string, count int) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	for format, most := range map[string]int{
		"[[score]]\nid = 's%d'\nmax = 1\n": rules.MaxScores, "[[award]]\nid = 'a%d'\nmax = 1\n": rules.MaxAwards,
		"[[scenario]]\nturns = %d\nname = 'x'\n": rules.MaxScenarios, "[[force.rule]]\nid = 'r%d'\nkind = 'count'\nmax = 3\n": forcerule.MaxRules,
		"[[outcome.step]]\nlead = %d\nleader = 1\nother = 1\n": rules.MaxSteps,
	} {
		read(t, head+numbered(format, most))
		got, line := refusal(t, head+numbered(format, most+1)), 3+most*strings.Count(format, "\n")
		if !strings.Contains(got, fmt.Sprint("line ", line, ",")) || !strings.Contains(got, fmt.Sprint("At most ", most, " ")) {
			t.Errorf("%q: %s", format, got)
		}
	}
	for text, want := range map[string]string{
		"#" + strings.Repeat("x", packfile.MaxBytes):       "larger than 512 KB",
		"a = " + strings.Repeat("[[],", 10_000):            "line 3: this is not valid TOML (nested too deeply)",
		"a = " + strings.Repeat("{a=", 10_000):             "nested too deeply",
		strings.Repeat("a.", 10_000) + "a = 1":             "nested too deeply",
		"scenario = [" + strings.Repeat("{},", 6000) + "]": "line 3, key scenario: At most",
		numbered("z%d = 1\n", 300) + "a = 1":               "line 3, key z0:",
	} {
		if got := refusal(t, head+text); !strings.Contains(got, want) {
			t.Errorf("%.30s: %.200s", text, got)
		}
	}
}

func written(tb testing.TB, s rules.Settings) string {
	tb.Helper()
	var text strings.Builder
	if err := packfile.Write(&text, s); err != nil {
		tb.Fatal(err)
	}
	return text.String()
}

func TestWhatIsWrittenReadsTheSame(t *testing.T) {
	altered := rules.DefaultSettings().WithRule(rules.FloatingCritical, false)
	altered.Walkover, altered.Points.Draw, altered.Edge, altered.CarryLineUps, altered.MayRollDice = rules.Walkover{Points: 3, Kills: 2}, 0, rules.EdgePerRound, true, true
	altered.Texts = rules.Texts{Certificate: message.Text{EN: "\"Well\" done\\ <&>\n\t\x7f\x01 🤖", DE: "# ]] \"\"\""}}.WithReading("byes.score", message.Text{EN: "Ask."})
	all := []rules.Settings{altered, rulestest.WithEveryKey()}
	for _, pack := range packfile.BuiltIns() {
		all = append(all, pack.Settings)
	}
	for seed := range uint64(100) {
		all = append(all, rulestest.Random(rand.New(rand.NewPCG(seed, 1))))
	}
	// A text in one language serves for both, and is written without naming it.
	all = append(all, read(t, strings.Replace(sample, "briefing.de", "briefing", 1)))
	for _, s := range all {
		if text := written(t, s); !reflect.DeepEqual(read(t, text), s) {
			t.Errorf("%+v\nis written as\n%s\nand read as\n%+v", s, text, read(t, text))
		}
	}
}

func TestBuiltInPacksSpeakBothLanguages(t *testing.T) {
	files, err := assets.Packs.ReadDir("packs")
	packs := packfile.BuiltIns()
	if err != nil || len(packs) != len(files)+1 || !reflect.DeepEqual(packs[0].Settings, rules.DefaultSettings()) {
		t.Fatalf("%d packs of %d files: %v", len(packs), len(files), err)
	}
	for _, pack := range packs[1:] {
		p := pack.Settings.Own
		texts := []message.Text{p.Name, p.Description}
		for _, s := range p.Scenarios {
			texts = append(texts, s.Name, s.Briefing)
		}
		for _, s := range p.Scores {
			texts = append(texts, s.Label)
		}
		if slices.ContainsFunc(texts, func(text message.Text) bool { return text.EN == "" || text.DE == "" }) {
			t.Errorf("%s lacks a translation in %v", pack.Name, texts)
		}
		// The same points go to a player whose opponent does not come.
		if drawn := p.Played(rules.Tally{}); p.Walkover().Points <= drawn.Points {
			t.Errorf("%s gives a bye %d points, and a draw %d", pack.Name, p.Walkover().Points, drawn.Points)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, pack := range packfile.BuiltIns() {
		f.Add(written(f, pack.Settings))
	}
	for _, text := range []string{sample, "", "[[", "a = [1.5, 2026-03-14 09:00:00]", "\xff\xfef\x00", "format = 1\nscore = [{ id = 'a' }]\n'x.y' = \"\"\"a\"\"\"\""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := packfile.Read("cup.toml", []byte(text))
		if err != nil {
			refusal(t, text)
			return
		}
		if saved := written(t, s); written(t, read(t, saved)) != saved {
			t.Errorf("saving changes\n%s", saved)
		}
	})
}
