// Package difference says in words how two states of an event differ.
package difference

import (
	"reflect"

	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// Difference is one thing before and after. A zero message means that it was not there.
type Difference struct{ Subject, Before, After message.Message }

// Between lists what is new or changed, in the order of the day, and then what is gone.
func Between(before, after *tournament.Event) (differences []Difference) {
	for _, c := range before.Settings.Changes(after.Settings) {
		differences = append(differences, Difference{c.Setting.Message(), c.From, c.To})
	}
	former, present := inventoryOf(before), inventoryOf(after)
	for _, key := range present.order {
		was, is := former.facts[key], present.facts[key]
		if reflect.DeepEqual(was.data, is.data) {
			continue
		}
		if reflect.DeepEqual(was.words, is.words) {
			is.words = message.New("difference.renewed", "Value", is.words)
		}
		differences = append(differences, Difference{is.subject, was.words, is.words})
	}
	for _, key := range former.order {
		if _, stays := present.facts[key]; !stays {
			differences = append(differences, Difference{Subject: former.facts[key].subject, Before: former.facts[key].words})
		}
	}
	return differences
}

// fact is one thing that an event holds. Its data is compared rather than its
// words, or a corrected name would change every pairing of that player.
type fact struct {
	subject, words message.Message
	data           any
}

// key finds the same fact in another state. Repeat tells equal ones apart.
type key struct {
	kind   string
	id     any
	repeat int
}

// inventory is all the facts of one state.
type inventory struct {
	*tournament.Event
	facts map[key]fact
	order []key
}

func inventoryOf(e *tournament.Event) *inventory {
	in := &inventory{Event: e, facts: map[key]fact{}}
	for _, list := range []func(){in.details, in.players, in.units, in.lists, in.schedule, in.results, in.selection, in.knockOut, in.extras, in.folders, in.scans, in.hall} {
		list()
	}
	return in
}

// add notes a fact unless its data is zero. The id is what tells it from others with the same kind of subject.
func (in *inventory) add(id any, subject message.Message, data any, words message.Source) {
	if v := reflect.ValueOf(data); v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0 {
		return
	}
	k := key{kind: subject.Key, id: id}
	for in.facts[k].data != nil {
		k.repeat++
	}
	in.facts[k], in.order = fact{subject, words.Message(), data}, append(in.order, k)
}

// plain is a text, a number, or a list of either or of messages.
func plain(value any) message.Message { return message.New("plain", "Text", value) }

func withReason(words message.Source, reason string) message.Message {
	if reason == "" {
		return words.Message()
	}
	return message.New("difference.with-reason", "Value", words, "Reason", reason)
}
