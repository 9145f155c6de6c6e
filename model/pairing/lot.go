package pairing

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"boutdesk/model/xslices"
)

// Lot draws the players into the schedule's places so that club mates meet as
// rarely as it can find. clubs holds each player's club, empty for none. It
// returns the player at each place.
func Lot(s Schedule, clubs []string, rng *rand.Rand) []int {
	l := lot{clubs: clubs, opponents: make([][]int, len(clubs))}
	for _, p := range slices.Concat(s...) {
		if p.B != Bye {
			l.opponents[p.A] = append(l.opponents[p.A], p.B)
			l.opponents[p.B] = append(l.opponents[p.B], p.A)
		}
	}
	l.fillClubByClub(rng)
	best, fewest := l.swapAtRandom(rng)
	// Swaps alone can stop short of the best draw, so a small field gets fresh starts.
	const placesToTry = 1024
	for try := 0; fewest > 0 && try < placesToTry/len(clubs); try++ {
		l.at = rng.Perm(len(clubs))
		if at, meetings := l.swapAtRandom(rng); meetings < fewest {
			best, fewest = at, meetings
		}
	}
	return best
}

type lot struct {
	clubs     []string
	opponents [][]int // by place
	at        []int   // the player at each place
}

// fillClubByClub fills the odd numbers and then the even ones, largest club
// first, which already parts the club mates of all but a tiny field.
func (l *lot) fillClubByClub(rng *rand.Rand) {
	size := map[string]int{}
	for _, club := range l.clubs {
		if club != "" {
			size[club]++
		}
	}
	players := rng.Perm(len(l.clubs))
	slices.SortStableFunc(players, func(a, b int) int {
		return cmp.Or(size[l.clubs[b]]-size[l.clubs[a]], cmp.Compare(l.clubs[a], l.clubs[b]))
	})
	l.at = make([]int, len(players))
	half := (len(players) + 1) / 2
	for i, player := range players {
		l.at[2*(i%half)+i/half] = player
	}
}

// swapAtRandom swaps players at random, but never so that more club mates meet.
func (l *lot) swapAtRandom(rng *rand.Rand) (at []int, meetings int) {
	const swapsPerPlace = 100
	for range swapsPerPlace * len(l.at) {
		a, b := rng.IntN(len(l.at)), rng.IntN(len(l.at))
		before := l.meetingsAt(a) + l.meetingsAt(b)
		l.at[a], l.at[b] = l.at[b], l.at[a]
		if l.meetingsAt(a)+l.meetingsAt(b) > before {
			l.at[a], l.at[b] = l.at[b], l.at[a]
		}
	}
	for place := range l.at {
		meetings += l.meetingsAt(place)
	}
	return l.at, meetings / 2
}

func (l *lot) meetingsAt(place int) int {
	club := l.clubs[l.at[place]]
	return xslices.Count(l.opponents[place], func(opponent int) bool { return club != "" && club == l.clubs[l.at[opponent]] })
}
