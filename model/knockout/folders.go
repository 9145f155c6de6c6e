package knockout

import (
	"slices"

	"boutdesk/model/xslices"
)

// Folder is a sealed folder: one for each place of a round at which a force is picked.
type Folder struct {
	Corner
	// Stage counts the rounds from 1.
	Stage int
	// Number is the seed in the first round, and later the place from the top of the bracket.
	Number   int
	Table    int
	Opponent Corner
	// Picks is unset for a folder whose line-up is carried over, or will be.
	Picks bool
}

// Folders lists a round's folders by number. A bye needs none.
func (b *Bracket) Folders(round Round) []Folder {
	var folders []Folder
	for _, bout := range b.BoutsOf(round) {
		if bout.Table == 0 {
			continue
		}
		for i, corner := range bout.Corners {
			folder := Folder{corner, b.Stage(round), corner.Slot(), bout.Table, bout.Corners[1-i], b.picks(corner)}
			if round == b.First {
				folder.Number = corner.Seed
			}
			folders = append(folders, folder)
		}
	}
	slices.SortFunc(folders, func(x, y Folder) int { return x.Number - y.Number })
	return folders
}

func (b *Bracket) picks(c Corner) bool {
	if c.Pending && c.Bout.Round != b.First {
		return !b.CarryLineUps
	}
	return !c.Carried
}

// Stage counts a round from 1, as the codes on the sheets do.
func (b *Bracket) Stage(round Round) int { return slices.Index(b.Rounds(), round) + 1 }

// Folder finds the folder that a sheet's code names.
func (b *Bracket) Folder(stage, number int) (Folder, bool) {
	rounds := b.Rounds()
	if stage < 1 || stage > len(rounds) {
		return Folder{}, false
	}
	return xslices.Find(b.Folders(rounds[stage-1]), func(f Folder) bool { return f.Number == number })
}
