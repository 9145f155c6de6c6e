package forces

import (
	"slices"

	"boutdesk/app"
	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Effect is what taking an arrival in would do.
type Effect string

// The effects.
const (
	Unreadable Effect = "unreadable"
	NoPlayer   Effect = "no-player"
	// Superseded lists have a newer one of the same player beside them.
	Superseded Effect = "superseded"
	// Unchanged lists are the player's present one, and Earlier ones were replaced before.
	Unchanged Effect = "unchanged"
	Earlier   Effect = "earlier"
	Adds      Effect = "adds"
	Replaces  Effect = "replaces"
)

// Message says what becomes of the list.
func (f Effect) Message() message.Message { return message.New("forces.effect." + string(f)) }

// IsNew reports whether the list is one that the event has not seen.
func (f Effect) IsNew() bool { return f == Adds || f == Replaces }

// Effects tells what each of some arrivals would do. Of several for one player, the one that was written last counts.
func Effects(e *tournament.Event, arrivals []Arrival) []Effect {
	effects, newest := make([]Effect, len(arrivals)), map[roster.ID]int{}
	for i, a := range arrivals {
		if at, seen := newest[a.Player]; a.Err == nil && (!seen || !a.modified.Before(arrivals[at].modified)) {
			newest[a.Player] = i
		}
	}
	for i, a := range arrivals {
		switch stored := e.Forces.Of(a.Player); {
		case a.Err != nil:
			effects[i] = Unreadable
		case a.Player == 0:
			effects[i] = NoPlayer
		case newest[a.Player] != i:
			effects[i] = Superseded
		case stored.IsEmpty():
			effects[i] = Adds
		case !slices.Contains(stored.Received, a.hash):
			effects[i] = Replaces
		case stored.Received[len(stored.Received)-1] != a.hash:
			effects[i] = Earlier
		case len(a.List.Open) < len(stored.Open): // the library has grown since
			effects[i] = Replaces
		default:
			effects[i] = Unchanged
		}
	}
	return effects
}

// Take gives lists to their players, all or none. The reason is for the log.
func Take(d *app.Desk, arrivals []Arrival, reason string) error {
	if err := AttachSheets(d, arrivals); err != nil {
		return err
	}
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		a := app.Action{Kind: "forces-imported", Reason: roster.CleanText(reason), Snapshot: true}
		var taken []message.Message
		for _, arrival := range arrivals {
			what, err := arrival.Apply(e)
			if err != nil {
				return a, err
			}
			taken, a.Players = append(taken, what), append(a.Players, arrival.Player)
		}
		a.What = afterLock(e, message.New("forces.log.taken", "Count", len(taken), "Lists", taken))
		return a, nil
	})
}

// AttachSheets readies the event's own copies of the sheets that were attached to the lists' units.
func AttachSheets(d *app.Desk, arrivals []Arrival) error {
	for _, a := range arrivals {
		if err := d.AttachSheets(entriesOf(a.List)); err != nil {
			return err
		}
	}
	return nil
}

func entriesOf(list force.List) []unit.Entry {
	return xslices.Map(list.Members, func(m force.Member) unit.Entry { return m.Entry })
}

// Apply stores the list as its player's, within Desk.Do, and says so for the log.
func (a Arrival) Apply(e *tournament.Event) (message.Message, error) {
	first := e.Forces.Of(a.Player).IsEmpty()
	changes, err := playerforce.Set(e, a.Player, a.List, armoury.Table())
	if err != nil {
		return message.Message{}, message.New("forces.about", "Name", a.Source, "Note", err)
	}
	stored := e.Forces.Edit(a.Player)
	stored.Source, stored.Received = a.Source, append(slices.DeleteFunc(stored.Received, func(hash string) bool { return hash == a.hash }), a.hash)
	if first || len(changes) == 0 {
		return message.New("forces.log.list", "Player", e.Label(a.Player), "Source", a.Source), nil
	}
	return message.New("forces.log.replaced", "Player", e.Label(a.Player), "Source", a.Source, "Changes", changes), nil
}

// afterLock marks a change that comes after the draw.
func afterLock(e *tournament.Event, what message.Message) message.Message {
	if playerforce.Locked(e) {
		return message.New("forces.log.after-lock", "What", what)
	}
	return what
}
