package roster

import (
	"cmp"
	"slices"
)

// Namesake finds another player of this name, however it is spelt.
func (p Player) Namesake(players []Player) (Player, bool) {
	name := Fold(p.Name())
	at := slices.IndexFunc(players, func(other Player) bool { return other.ID != p.ID && Fold(other.Name()) == name })
	if name == "" || at < 0 {
		return Player{}, false
	}
	return players[at], true
}

// SharingAName marks the players who have a namesake, however the name is spelt.
func SharingAName(players []Player) map[ID]bool {
	first, shared := map[string]ID{}, map[ID]bool{}
	for _, p := range players {
		name := cmp.Or(Fold(p.Name()), p.Name())
		if other, seen := first[name]; seen {
			shared[other], shared[p.ID] = true, true
		}
		first[name] = p.ID
	}
	return shared
}
