package force

import (
	"cmp"
	"fmt"
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Successors gives, for each former member, the number of the member that takes its place, or 0 if it is gone.
// A unit that has not changed is matched first, so that of two alike the right one is found.
func Successors(former, next []Member) []int {
	numbers := make([]int, len(former))
	for _, same := range []func(a, b Member) bool{
		func(a, b Member) bool { return a.Name() == b.Name() && a.Crew == b.Crew && a.Network == b.Network },
		func(a, b Member) bool { return a.Name() == b.Name() },
	} {
		for i, old := range former {
			for n, now := range next {
				if numbers[i] == 0 && same(old, now) && !slices.Contains(numbers, n+1) {
					numbers[i] = n + 1
				}
			}
		}
	}
	return numbers
}

// Changes says in what a list differs from the one before it. It is empty if they field the same force.
func Changes(former, next List, table *equipment.Table) (changes []message.Message) {
	add := func(key string, pairs ...any) { changes = append(changes, message.New("force.change."+key, pairs...)) }
	successors := Successors(former.Members, next.Members)
	for i, old := range former.Members {
		if successors[i] == 0 {
			add("removed", "Name", old.Name(), "Skills", old.Skills())
			continue
		}
		now := next.Members[successors[i]-1]
		if now.Crew != old.Crew {
			add("crew", "Name", old.Name(), "From", old.Crew, "To", now.Crew)
		}
		if !SameDesign(old.Unit, now.Unit) {
			add("design", "Name", old.Name())
		}
		if now.Network != old.Network {
			add("network", "Name", old.Name(), "From", cmp.Or(NetworkName(old.Network), "–"), "To", cmp.Or(NetworkName(now.Network), "–"))
		}
	}
	for n, now := range next.Members {
		if !slices.Contains(successors, n+1) {
			add("added", "Name", now.Name(), "Skills", now.Skills())
		}
	}
	for _, line := range linesOnlyIn(former, next) {
		add("line-gone", "Text", line.Text)
	}
	for _, line := range linesOnlyIn(next, former) {
		add("line-open", "Text", line.Text)
	}
	if from, to := Total(Price(former.Members, table)), Total(Price(next.Members, table)); from != to {
		add("total", "From", from, "To", to)
	}
	return changes
}

func linesOnlyIn(list, other List) (lines []OpenLine) {
	unmatched := slices.Clone(other.Open)
	for _, line := range list.Open {
		if at := slices.IndexFunc(unmatched, func(o OpenLine) bool { return o.Text == line.Text }); at >= 0 {
			unmatched = slices.Delete(unmatched, at, at+1)
		} else {
			lines = append(lines, line)
		}
	}
	return lines
}

// SameDesign reports whether two units have the same movement, armour, equipment and ammunition.
func SameDesign(a, b unit.Unit) bool {
	parts := func(u unit.Unit) []string {
		all := xslices.Map(u.Equipment, func(m unit.Mount) string { return fmt.Sprint(m.Item, m.Location, m.Rear) })
		for _, s := range u.Sections {
			all = append(all, fmt.Sprint(s.Location, s.Armour, s.RearArmour))
		}
		slices.Sort(all)
		return all
	}
	return a.Tons == b.Tons && a.Movement == b.Movement && a.HeatSinks == b.HeatSinks && slices.Equal(parts(a), parts(b))
}
