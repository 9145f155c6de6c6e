package units

import (
	"strings"
	"unicode/utf8"

	"boutdesk/app"
	"boutdesk/model/knockout"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
)

// rowKind is what a line of the pools' list stands for.
type rowKind int

const (
	headingRow rowKind = iota
	entryRow
	freeRow
	// inheritedRow stands for a knock-out pool that is still the round's before it.
	inheritedRow
)

// place tells the rows apart: index counts a pool's entries and then its free places.
type place struct {
	pool  app.PoolID
	index int
}

type poolRow struct {
	place
	kind           rowKind
	entry          unit.Entry
	text, crew, bv string
	uneven         bool
}

func poolRows(ctx *ui.Context) []poolRow {
	e := ctx.Event()
	var rows []poolRow
	for bout := 1; bout <= e.Settings.Bouts; bout++ {
		for _, side := range e.Pool(bout).Sides() {
			id := app.PoolID{Bout: bout, Side: side}
			listed := rowsOf(ctx, id, id.Entries(e), e.Settings.MechsPerBout)
			listed[0].uneven = isUneven(e, bout)
			rows = append(rows, listed...)
		}
	}
	bracket := e.Bracket()
	for _, round := range bracket.Rounds() {
		id, pool := app.PoolID{Round: round}, bracket.Plan(round).Pool
		listed := rowsOf(ctx, id, pool, min(len(pool)+1, knockout.MaxPool))
		if !bracket.HasOwnPlan(round) {
			listed = append(listed[:1], poolRow{place: place{id, 0}, kind: inheritedRow, text: ctx.T("units.pool.inherited")})
		}
		rows = append(rows, listed...)
	}
	return rows
}

// isUneven waits until both sides are full, so that filling a pool raises no alarm.
func isUneven(e *tournament.Event, bout int) bool {
	pool := e.Pool(bout)
	return pool.Split && min(len(pool.A), len(pool.B)) == e.Settings.MechsPerBout && pool.Balance().Uneven()
}

func rowsOf(ctx *ui.Context, id app.PoolID, entries []unit.Entry, places int) []poolRow {
	heading := poolRow{place: place{id, -1}, kind: headingRow, text: ctx.Translate(id.Name(ctx.Event()))}
	if total, complete := unit.TotalBV(entries); !complete {
		heading.bv = "?"
	} else if total > 0 {
		heading.bv = ctx.Loc.Number(total)
	}
	rows := []poolRow{heading}
	for i, entry := range entries {
		row := poolRow{
			place: place{id, i}, kind: entryRow, entry: entry,
			text: listName(entry.Unit), crew: entry.Skills(), bv: bvText(ctx, entry.Unit.BV, entry.BV()),
		}
		if id.IsMain() {
			row.text = ctx.T("units.pool.numbered", "Number", i+1, "Name", row.text)
		}
		if entry.Crew.Name != "" {
			row.text += " · " + entry.Crew.Name
		}
		rows = append(rows, row)
	}
	for i := len(entries); i < places; i++ {
		rows = append(rows, poolRow{place: place{id, i}, kind: freeRow, text: ctx.T("units.pool.free")})
	}
	return rows
}

// listName shortens a long name in its chassis, since the model at its end is what tells variants apart.
func listName(u unit.Unit) string {
	const room, leastOfChassis = 25, 8
	if utf8.RuneCountInString(u.Name()) <= room || u.Model == "" {
		return u.Name()
	}
	chassis := []rune(u.Chassis)
	if fits := max(leastOfChassis, room-utf8.RuneCountInString(u.Model)-1); len(chassis) > fits {
		return strings.TrimSpace(string(chassis[:fits-1])) + "… " + u.Model
	}
	return u.Chassis + " " + u.Model
}
