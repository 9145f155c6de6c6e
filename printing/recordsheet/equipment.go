package recordsheet

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"boutdesk/assets/armoury"
	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

func (d drawer) drawEquipment(c *page.Canvas, r page.Rect, blocks []page.Block) {
	c.Tagged("equipment", func() { c.Blocks(c.Panel(r, d.loc.T("recordsheet.equipment")), blocks...) })
}

// equipmentGroup is the pieces of equipment that share a row, with their number in each of their locations.
type equipmentGroup struct {
	unit.Mount
	places []string
	counts []int
}

// groups gathers identical pieces: those of one location, or if merged those of the whole unit.
// The weapons come in the order in which they get into range.
func (d drawer) groups(merged bool) []equipmentGroup {
	weapons := d.Mounts(unit.Weapon)
	slices.SortStableFunc(weapons, func(a, b unit.Mount) int {
		return cmp.Or(maxRange(b)-maxRange(a), strings.Compare(a.Name, b.Name))
	})
	var groups []equipmentGroup
	for _, m := range slices.Concat(weapons, d.Mounts(unit.Gear), d.Mounts(unit.Unknown)) {
		place := d.short(m.Location)
		if !d.kind.CriticalSlots && !merged && m.Location != "" {
			place = d.loc.Say(m.Location)
		}
		if m.SplitWith != "" {
			place += "/" + d.short(m.SplitWith)
		}
		m.Location, m.SplitWith = "", ""
		i := slices.IndexFunc(groups, func(s equipmentGroup) bool {
			return s.Name == m.Name && (merged || s.places[0] == place) && reflect.DeepEqual(s.Mount, m)
		})
		if i < 0 {
			i, groups = len(groups), append(groups, equipmentGroup{Mount: m})
		}
		groups[i].add(place)
	}
	return groups
}

func maxRange(m unit.Mount) int {
	longest := m.Attack.Long
	for _, mode := range m.Modes {
		longest = max(longest, mode.Attack.Long)
	}
	return longest
}

func (s *equipmentGroup) add(place string) {
	if i := slices.Index(s.places, place); i >= 0 {
		s.counts[i]++
	} else {
		s.places, s.counts = append(s.places, place), append(s.counts, 1)
	}
}

func (d drawer) equipmentRows(merged bool) []page.Row {
	var rows []page.Row
	for i, s := range d.groups(merged) {
		fill := []page.Ink{page.White, page.Tint}[i%2]
		figures := d.attackCells(s.Attack)
		if len(s.Modes) > 0 && s.Attack.Damage == "" {
			figures = figures[:1]
		} else if s.Kind == unit.Unknown {
			figures = []string{"?", "?", "", "?", "?", "?", "?", "?"}
		}
		// The quantity reads "2+1" where the places read "LA+RT".
		quantity := strings.Join(xslices.Map(s.counts, strconv.Itoa), "+")
		rows = append(rows, page.Row{Cells: append([]string{quantity, d.mountName(s.Mount), strings.Join(s.places, "+")}, figures...), Fill: fill})
		for _, mode := range s.Modes {
			rows = append(rows, page.Row{Cells: append([]string{"", "\u00a0\u00a0– " + mode.Name, ""}, d.attackCells(mode.Attack)...), Fill: fill})
		}
	}
	if len(rows) == 0 {
		rows = append(rows, page.Row{Cells: []string{"", d.loc.T("recordsheet.no-weapons")}})
	}
	return rows
}

func (d drawer) mountName(m unit.Mount) string {
	name := m.Name + d.mounting(m)
	if m.Linked != "" {
		name += " + " + m.Linked
	}
	if m.Size > 0 {
		name += " (" + d.fraction(m.Size) + " t)"
	}
	if m.Carrier != "" {
		name += " " + d.loc.T("recordsheet.small."+string(m.Carrier))
	}
	if m.Trooper > 0 {
		name += " " + d.loc.T("recordsheet.small.trooper", "Number", m.Trooper)
	}
	if m.Crew > 0 {
		name += " " + d.loc.T("recordsheet.small.gun-crew", "Count", m.Crew)
	}
	return name
}

// fraction writes up to two decimals.
func (d drawer) fraction(n float64) string {
	return strings.TrimRight(strings.TrimRight(d.loc.Decimal(n, 2), "0"), ".,")
}

// attackCells are heat, damage, type codes, to-hit modifier and the four ranges.
func (d drawer) attackCells(a unit.Attack) []string {
	if a.Damage == "" && a.Long == 0 && a.Heat == 0 {
		return []string{"", "", a.Codes, a.ToHit}
	}
	figure := func(n int) string {
		if n == 0 {
			return "–"
		}
		return strconv.Itoa(n)
	}
	damage, long := a.Damage, figure(a.Long)
	if a.PerPellet() {
		damage = d.loc.T("recordsheet.per-pellet", "Damage", damage)
	} else if a.PerMissile {
		damage = d.loc.T("recordsheet.per-missile", "Damage", damage)
	}
	if a.Mapsheets {
		long += "*"
	}
	return []string{figure(a.Heat), damage, a.Codes, strings.ReplaceAll(a.ToHit, "-", "−"), figure(a.Min), figure(a.Short), figure(a.Medium), long}
}

// equipmentTable gives each column the width of its widest cell, and the rest to the names.
func (d drawer) equipmentTable(rows []page.Row, size float64) page.Table {
	const name, location, heat, damage, toHit = 1, 2, 3, 4, 6
	t := page.Table{Size: size}
	keys := []string{"count", "name", "location", "heat", "damage", "codes", "to-hit", "minimum", "short", "medium", "long"}
	// Short names leave room to set the figures further apart.
	const roomyName = 36
	padding := 0.25 * size
	if widestCell(rows, name, page.Style{Size: size, Bold: true}) < roomyName && widestCell(rows, 0, page.Style{Size: size}) < 4 {
		padding += 0.8
	}
	var kept []int
	for i, key := range keys {
		column := page.Column{Title: d.loc.T("recordsheet.column." + key), Align: page.Centre, Bold: i == name || i == damage}
		widest := widestCell(rows, i, page.Style{Size: size, Bold: column.Bold})
		if i == heat && !d.kind.TracksHeat || (i == toHit || i == location) && widest == 0 {
			continue
		}
		title := page.Style{Size: max(page.FloorSize, 0.88*size), Bold: true}
		if column.Width = min(18, max(widest, title.Width(column.Title))) + padding; i == name {
			column.Width, column.Align = 0, page.Left
		}
		t.Columns, kept = append(t.Columns, column), append(kept, i)
	}
	for _, row := range rows {
		all := append(slices.Clone(row.Cells), make([]string, len(keys))...)
		row.Cells = xslices.Map(kept, func(i int) string { return all[i] })
		t.Rows = append(t.Rows, row)
	}
	return t
}

func widestCell(rows []page.Row, column int, style page.Style) float64 {
	widest := 0.0
	for _, row := range rows {
		if column < len(row.Cells) {
			widest = max(widest, style.Width(row.Cells[column]))
		}
	}
	return widest
}

// remarks say what else a player must know: special parts, bays and warnings.
func (d drawer) remarks(size float64, more ...string) []page.Block {
	var parts []string
	for _, part := range []stat{
		{d.loc.Say(unit.Gyro), d.Build.Gyro}, {d.loc.Say(unit.Cockpit), d.Build.Cockpit}, {d.loc.T("recordsheet.myomer"), d.Build.Myomer},
	} {
		if part.value != "" {
			parts = append(parts, part.caption+": "+d.term(part.value))
		}
	}
	for _, s := range d.Sections {
		if s.ArmourType != "" {
			parts = append(parts, d.short(s.Location)+": "+d.term(s.ArmourType))
		}
	}
	parts = append(parts, d.fittings()...)
	if slices.ContainsFunc(d.Equipment, func(m unit.Mount) bool { return m.Attack.Mapsheets }) {
		parts = append(parts, d.loc.T("recordsheet.mapsheets"))
	}
	for _, rule := range design.SupportRules(d.Unit, armoury.Table()) {
		parts = append(parts, d.loc.Say(rule))
	}
	if names := design.Unexplained(d.Unit, armoury.Table(), d.settings.FollowsTotalWarfare(), d.term); len(names) > 0 {
		parts = append(parts, d.loc.T("design.unexplained", "Names", names))
	}
	for _, warning := range d.Warnings {
		if !design.DoubtsBV(warning) { // that is noted beside the BV
			parts = append(parts, d.loc.Say(warning))
		}
	}
	if parts = append(parts, more...); len(parts) == 0 {
		return nil
	}
	return []page.Block{page.Paragraph{Text: page.Dotted(parts...), Style: page.Style{Size: min(size, 7)}}}
}

// fittings names the bays, and for a unit without critical slots what those would show.
func (d drawer) fittings() []string {
	parts := xslices.Map(d.Bays, func(bay unit.Bay) string { return d.loc.Say(bay.Message().With("Tons", d.fraction(bay.Tons))) })
	if d.kind.CriticalSlots {
		return parts
	}
	for _, s := range d.Sections {
		parts = append(parts, s.CASE)
	}
	for _, m := range d.Mounts(unit.Fitting) {
		// Jump jets show in the MP, and a weapon's devices in its row.
		if item := armoury.Table().Find(m.Item); !item.Has(equipment.JumpJet) && !item.LinksToWeapon() {
			parts = append(parts, m.Name)
		}
	}
	slices.Sort(parts)
	return slices.Compact(parts)
}

// clusterSizes lists the columns of the cluster hits table that the unit's weapons can need.
func (d drawer) clusterSizes() []int {
	var sizes []int
	for _, m := range d.Equipment {
		sizes = append(sizes, m.Attack.Cluster...)
		for _, mode := range m.Modes {
			sizes = append(sizes, mode.Attack.Cluster...)
		}
	}
	return slices.DeleteFunc(tables.ClusterSizes(), func(size int) bool { return !slices.Contains(sizes, size) })
}
