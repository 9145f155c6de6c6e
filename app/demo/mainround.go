package demo

import (
	"math/rand/v2"
	"slices"
	"time"

	"boutdesk/app/formats/unitfile"
	"boutdesk/model/knockout"
	"boutdesk/model/swordfight"
	"boutdesk/model/tables"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

// stockMainRound offers the last twelve built-in units, two of them with veterans, and allows a larger force in the final.
func stockMainRound(e *tournament.Event) {
	const poolSize, veteransEvery = 12, 5
	units := unitfile.BuiltIn()
	var pool []unit.Entry
	for i, design := range units[max(0, len(units)-poolSize):] {
		entry := unit.NewEntry(design)
		if (i+1)%veteransEvery == 0 {
			entry.Crew = unit.Crew{Gunnery: 3, Piloting: 4}
		}
		pool = append(pool, entry)
	}
	e.Main.Plans = []knockout.Plan{
		{From: knockout.Last32, Pool: pool, Specs: knockout.Specs{MaxBV: 3500, MinUnits: 2, MaxUnits: 4, MinMechs: 2, MaxVehicles: new(1)}},
		{From: knockout.Final, Pool: slices.Clone(pool), Specs: knockout.Specs{MaxBV: 4500, MinUnits: 3, MaxUnits: 5, MinMechs: 2, MaxVehicles: new(2)}},
	}
}

// playMainRound plays every round from signal to verdict, on the afternoon of the given day.
func playMainRound(e *tournament.Event, rng *rand.Rand, day time.Time) error {
	demo := mainRound{e: e, rng: rng}
	signal := time.Date(day.Year(), day.Month(), day.Day(), 14, 0, 0, 0, day.Location())
	for _, round := range e.Bracket().Rounds() {
		demo.play(round, signal)
		signal = signal.Add(e.Settings.SelectionTime() + time.Duration(e.Settings.Minutes.KnockOut+15)*time.Minute)
	}
	return demo.err
}

// mainRound keeps its first error, and does nothing after it.
type mainRound struct {
	e      *tournament.Event
	rng    *rand.Rand
	played int
	err    error
}

func (d *mainRound) change(change func(*knockout.Bracket) (knockout.Facts, error)) {
	if d.err == nil {
		d.err = d.e.ChangeMainRound(change)
	}
}

func (d *mainRound) play(round knockout.Round, signal time.Time) {
	length := d.e.Settings.SelectionTime()
	if d.e.Bracket().CanSignal(round) == nil {
		d.change(func(b *knockout.Bracket) (knockout.Facts, error) { return b.GiveSignal(round, signal, length) })
	}
	for _, bout := range d.e.Bracket().BoutsOf(round) {
		if !bout.Playable() {
			continue
		}
		ending := outcomes[d.played%len(outcomes)]
		d.played++
		var lineUp []int
		for _, corner := range bout.Corners {
			if corner.Carried || !d.e.Bracket().PoolIsPublic(round) {
				continue
			}
			if lineUp == nil || !ending.level {
				lineUp = d.pick(d.e.Bracket().Plan(round))
			}
			at := signal.Add(length - time.Duration(d.rng.Int64N(int64(length/3)))).Truncate(time.Second)
			d.change(func(b *knockout.Bracket) (knockout.Facts, error) { return b.HandIn(round, corner.ID, at) })
			d.change(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetLineUp(round, corner.ID, lineUp) })
			d.change(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetReady(round, corner.ID, true) })
		}
		d.change(func(b *knockout.Bracket) (knockout.Facts, error) {
			equipped, _ := b.Bout(bout.ID)
			return b.Record(d.fight(equipped, ending))
		})
	}
}

// pick takes units at random for as long as they fit, and starts again if it ends with too few.
func (d *mainRound) pick(plan knockout.Plan) []int {
	pool := plan.Units()
	ceilings := plan.Specs
	ceilings.MinUnits, ceilings.MinMechs = 0, 0
	for {
		var lineUp []int
		for _, i := range d.rng.Perm(len(pool)) {
			if _, breaches := ceilings.Check(pool, append(lineUp, i+1)); len(breaches) == 0 {
				lineUp = append(lineUp, i+1)
			}
		}
		if _, breaches := plan.Specs.Check(pool, lineUp); len(breaches) == 0 {
			return lineUp
		}
	}
}

// outcome steers a bout to one row of the verdict table.
type outcome struct {
	shotDown [2]int
	// level gives both sides the same force, so that BV cannot decide.
	level     bool
	surrender bool
}

var outcomes = []outcome{
	{shotDown: [2]int{1, 2}},
	{shotDown: [2]int{1, 1}},
	{shotDown: [2]int{1, 1}, level: true},
	{shotDown: [2]int{knockout.MaxPool, knockout.MaxPool}},
	{shotDown: [2]int{2, 0}, surrender: true},
	{shotDown: [2]int{2, 2}},
	{shotDown: [2]int{2, 1}},
}

// fight rolls an answer to every question that the verdict can ask.
func (d *mainRound) fight(bout knockout.Bout, ending outcome) knockout.Result {
	if !bout.HasForces() {
		return knockout.Result{Bout: bout.ID, Winner: knockout.Sides()[d.rng.IntN(2)]}
	}
	report := bout.BlankReport()
	report.SameTurn = new(true)
	if ending.surrender {
		report.Surrendered = knockout.A
	}
	for side, corner := range bout.Corners {
		report.PilotHits[side] = new(d.rng.IntN(tables.FatalPilotHits - 2))
		for i, u := range corner.Force {
			fate := &report.Fates[side][i]
			if fate.ShotDown = i < ending.shotDown[side]; !fate.ShotDown && ending.level {
				fate.PointsLost = new(d.rng.IntN(u.Points/2 + 1))
			}
		}
	}
	contest := bout.Contest(report)
	if contest.Judge().Need == knockout.NeedPointsLost {
		ending.level = true
		return d.fight(bout, ending)
	}
	if verdict := contest.Judge(); verdict.BySwordFight() {
		report.Fight = d.swordFight(verdict.Figures)
	}
	return knockout.Result{Bout: bout.ID, Report: report}
}

func (d *mainRound) swordFight(hits [2]int) knockout.SwordFight {
	fight, err := swordfight.Replay(hits, nil)
	for err == nil {
		if winner, over := fight.Winner(); over {
			return knockout.SwordFight{StartingHits: hits, Winner: knockout.SideOf(winner), Rolls: fight.Rolls()}
		}
		fight, err = fight.With([2]int{1 + d.rng.IntN(6), 1 + d.rng.IntN(6)})
	}
	d.err = err
	return knockout.SwordFight{}
}
