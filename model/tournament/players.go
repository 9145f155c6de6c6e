package tournament

import (
	"cmp"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// The limits of a field.
const (
	MinPlayers = 2
	MaxPlayers = 512
	// MaxNumber leaves room for spare folders and latecomers.
	MaxNumber roster.Number = 999
)

// Player finds a player by ID.
func (e *Event) Player(id roster.ID) (roster.Player, bool) {
	if p, err := e.player(id); err == nil {
		return *p, true
	}
	return roster.Player{}, false
}

func (e *Event) player(id roster.ID) (*roster.Player, error) {
	// IDs only rise, so the list is sorted by them, and has no gaps until somebody is removed.
	if i := int(id) - 1; i >= 0 && i < len(e.Players) && e.Players[i].ID == id {
		return &e.Players[i], nil
	}
	i, found := slices.BinarySearchFunc(e.Players, id, func(p roster.Player, id roster.ID) int { return cmp.Compare(p.ID, id) })
	if !found {
		return nil, message.New("tournament.no_such_player")
	}
	return &e.Players[i], nil
}

// Label names a player in a sentence: "07 Jan Möllenkrüger".
func (e *Event) Label(id roster.ID) string {
	p, _ := e.Player(id)
	return p.Label()
}

// Labels names several players.
func (e *Event) Labels(ids []roster.ID) []string {
	return xslices.Map(ids, e.Label)
}

// PlayerByNumber finds who holds a number now.
func (e *Event) PlayerByNumber(n roster.Number) (roster.Player, bool) {
	return e.PlayerInBout(n, e.Settings.Bouts+1)
}

// PlayerInBout finds who held a number in a bout: its holder, or the player whom they later replaced.
func (e *Event) PlayerInBout(n roster.Number, bout int) (holder roster.Player, found bool) {
	for _, p := range e.Players {
		if n == 0 || p.Number != n || p.Left.Cause == roster.Replaced && p.Left.FromBout <= bout {
			continue
		}
		if !found || p.JoinsAt < holder.JoinsAt {
			holder, found = p, true
		}
	}
	return holder, found
}

// HolderInBout is PlayerInBout for a number that somebody typed.
func (e *Event) HolderInBout(n roster.Number, bout int) (roster.ID, error) {
	p, found := e.PlayerInBout(n, bout)
	if !found {
		return 0, message.New("tournament.no_such_number", "Number", n)
	}
	return p.ID, nil
}

// Field lists the players who have a folder, by number: all with a number but
// the no-shows and the replaced. It is empty before the draw.
func (e *Event) Field() []roster.Player {
	field := xslices.Filter(e.Players, func(p roster.Player) bool {
		return e.Drawn() && p.Number != 0 && p.Left.Cause != roster.NoShow && p.Left.Cause != roster.Replaced
	})
	slices.SortFunc(field, byNumber)
	return field
}

// NumberOrder is the key for sorting by number with those who have none last.
func NumberOrder(n roster.Number) roster.Number { return cmp.Or(n, MaxNumber+1) }

func byNumber(a, b roster.Player) int { return cmp.Compare(a.Number, b.Number) }

// AddPlayer registers a person. After the draw they have no number until they join as a latecomer.
func (e *Event) AddPlayer(person roster.Person) (roster.ID, error) {
	person = person.Clean()
	if err := person.Validate(); err != nil {
		return 0, err
	}
	if len(e.Players) >= MaxPlayers {
		return 0, message.New("tournament.too_many_players", "Max", MaxPlayers)
	}
	e.LastID++
	e.Players = append(e.Players, roster.Player{Person: person, ID: e.LastID})
	return e.LastID, nil
}

// EditPlayer corrects what is known about a player.
func (e *Event) EditPlayer(id roster.ID, person roster.Person) error {
	p, err := e.player(id)
	if err != nil {
		return err
	}
	person = person.Clean()
	if err := person.Validate(); err != nil {
		return err
	}
	p.Person = person
	return nil
}

// CanRemove says why a player cannot simply be taken off the list, or returns nil.
func (e *Event) CanRemove(id roster.ID) error {
	p, err := e.player(id)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(e.Pairings, func(pairing Pairing) bool { return pairing.Has(id) }) ||
		slices.ContainsFunc(e.Rulings, func(r Ruling) bool { return r.Player == id }) ||
		slices.ContainsFunc(e.Marks, func(m Mark) bool { return m.Player == id }) ||
		slices.Contains(e.Seeds, id) {
		return message.New("tournament.cannot_remove", "Player", p.Label())
	}
	return nil
}

// RemovePlayer takes somebody who is not in the schedule off the list.
func (e *Event) RemovePlayer(id roster.ID) error {
	if err := e.CanRemove(id); err != nil {
		return err
	}
	e.Players = slices.DeleteFunc(e.Players, func(p roster.Player) bool { return p.ID == id })
	e.Forces.forget(id)
	for i, prize := range e.Prizes {
		if prize.Winner == id {
			e.Prizes[i].Winner = 0
		}
	}
	return nil
}

// CheckIn notes whether a player is here.
func (e *Event) CheckIn(id roster.ID, here bool) error {
	p, err := e.player(id)
	if err == nil {
		p.CheckedIn = here
	}
	return err
}

// CheckedIn counts the players who are here.
func (e *Event) CheckedIn() int {
	return xslices.Count(e.Players, func(p roster.Player) bool { return p.CheckedIn })
}
