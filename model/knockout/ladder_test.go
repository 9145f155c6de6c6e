package knockout_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boutdesk/app/sharedtest"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
)

// contest reads forces as the reference cases write them: "1500:x 1200:4". A "?" leaves the points lost unanswered.
func contest(a, b string) knockout.Contest {
	var c knockout.Contest
	for side, force := range []string{a, b} {
		for i, word := range strings.Fields(force) {
			figure, state, _ := strings.Cut(word, ":")
			bv, _ := strconv.Atoi(figure)
			fate := knockout.Fate{Number: i + 1, ShotDown: state == "x"}
			if lost, err := strconv.Atoi(state); err == nil {
				fate.PointsLost = &lost
			}
			c.Forces[side] = append(c.Forces[side], knockout.Unit{Number: i + 1, BV: bv, Mech: true})
			c.Report.Fates[side] = append(c.Report.Fates[side], fate)
		}
	}
	return c
}

func happen(t *testing.T, c *knockout.Contest, event string) {
	t.Helper()
	var a, b int
	switch _, err := fmt.Sscanf(event, "mutual-%d-%d", &a, &b); {
	case err == nil:
		c.Report.SameTurn, c.Report.PilotHits = new(true), [2]*int{&a, &b}
	case event == "both-excluded":
		c.Out = [2]knockout.Ground{knockout.LateLog, knockout.OtherDice}
	case strings.HasPrefix(event, "excluded-"):
		c.Out[knockout.Side(strings.TrimPrefix(event, "excluded-")).Index()] = knockout.LateLog
	case strings.HasPrefix(event, "surrender-"):
		c.Report.Surrendered = knockout.Side(strings.TrimPrefix(event, "surrender-"))
	case event != "":
		t.Fatalf("unknown event %q", event)
	}
}

func outcome(v knockout.Verdict) string {
	switch {
	case v.Need == knockout.NeedSwordFight:
		return fmt.Sprintf("sword-%d-%d", v.Figures[0], v.Figures[1])
	case !v.Decided():
		return string(v.Need)
	case v.Winner == knockout.Nobody:
		return "none"
	}
	return string(v.Winner)
}

func TestReferenceVerdicts(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(sharedtest.Read(t, "cases", "verdicts.csv"))).ReadAll()
	if err != nil || len(rows) < 2 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		t.Run(row[0], func(t *testing.T) {
			c := contest(row[1], row[2])
			happen(t, &c, row[3])
			v := c.Judge()
			if got := []string{strconv.Itoa(v.Step), outcome(v), strconv.FormatBool(v.Warn)}; !slices.Equal(got, row[4:7]) {
				t.Errorf("step, winner, warn = %v, want %v", got, row[4:7])
			}
		})
	}
}

func TestLadderAsksOnlyForWhatItNeeds(t *testing.T) {
	vehicles := func(sides ...int) func(*knockout.Contest) {
		return func(c *knockout.Contest) {
			c.Report.SameTurn, c.Report.PilotHits[0] = new(true), new(3)
			for _, side := range sides {
				c.Forces[side][0].NoPilot = true
			}
		}
	}
	for _, tc := range []struct {
		name, a, b string
		change     func(*knockout.Contest)
		want       string
		asked      int
	}{
		{"kills need nothing", "900:x 900:?", "900:?", nil, "b", 0},
		{"BV needs nothing", "900:x 500:?", "901:x 500:?", nil, "a", 0},
		{"level needs points", "900:x 500:3", "900:x 500:?", nil, "points-lost", 1},
		{"both wiped out", "900:x", "800:x", nil, "same-turn", 1},
		{"in one turn", "900:x", "800:x", func(c *knockout.Contest) { c.Report.SameTurn = new(true) }, "pilot-hits", 2},
		{"in different turns", "900:x", "800:x", func(c *knockout.Contest) { c.Report.SameTurn = new(false) }, "b", 1},
		{"a crew is unhurt", "900:x", "800:x", vehicles(1), "sword-3-0", 3},
		{"two crews", "900:x", "800:x", vehicles(0, 1), "sword-0-0", 2},
		{"wiped out loses", "900:x", "1:x 1:x 1:?", func(c *knockout.Contest) { c.WipedOutLoses = true }, "b", 0},
		{"a fight from other hits is void", "9:0", "9:0", func(c *knockout.Contest) {
			c.Report.Fight = knockout.SwordFight{StartingHits: [2]int{1, 0}, Winner: knockout.A}
		}, "sword-0-0", 2},
	} {
		c := contest(tc.a, tc.b)
		if tc.change != nil {
			tc.change(&c)
		}
		if got := outcome(c.Judge()); got != tc.want || len(c.Questions()) != tc.asked {
			t.Errorf("%s: %s after %v, want %s after %d questions", tc.name, got, c.Questions(), tc.want, tc.asked)
		}
	}
}

func TestVerdictIsOneSentenceWithItsFigures(t *testing.T) {
	verdict := contest("1301:x 1400:90", "1300:x 1400:0").Judge().Explain([2]string{"Ada", "Ben"})
	for language, want := range map[locale.Language]string{
		locale.English: "Ben wins on BV shot down, 1,301 against 1,300, with kills level at 1.",
		locale.German:  "Ben gewinnt nach abgeschossenem BV mit 1.301 zu 1.300, bei 1 zu 1 Abschüssen.",
	} {
		if got := locale.For(language).Say(verdict); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUnequalSurvivorsAreToldFromStepFourOn(t *testing.T) {
	for forces, want := range map[[2]string]bool{
		{"900:x 800:0 700:0", "1500:x 1200:0"}: true,
		{"900:0 800:0 700:0", "1500:4 1200:0"}: true,
		{"900:x 800:0", "1500:x 1200:0"}:       false,
		{"900:0 800:0 700:0", "1500:x 1200:0"}: false,
	} {
		if note, got := contest(forces[0], forces[1]).UnequalSurvivors([2]string{"Ada", "Ben"}); got != want {
			t.Errorf("%q: %t, %v", forces, got, note)
		}
	}
}
