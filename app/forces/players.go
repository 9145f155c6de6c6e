package forces

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// Match is how a list found its player.
type Match string

// The ways to find a player.
const (
	Unmatched  Match = "none"
	ByFileName Match = "file-name"
	ByContent  Match = "content"
	// Guessed rests on a part of a name, and counts only once the desk has seen it.
	Guessed Match = "guessed"
	ByDesk  Match = "desk"
)

// Message says how the player was found.
func (m Match) Message() message.Message { return message.New("forces.match." + string(m)) }

// people finds players by the names that files and lists give them.
type people []person

type person struct {
	id     roster.ID
	number int
	// name has the words of the whole name. The others are folded and joined.
	name                           []string
	first, last, nickname, mailbox string
}

var wordRuns = regexp.MustCompile(`\pL+|\d+`)

func wordsOf(text string) []string { return wordRuns.FindAllString(roster.Fold(text), -1) }

func squashed(text string) string { return strings.Join(wordsOf(text), "") }

func peopleOf(e *tournament.Event) people {
	present := xslices.Filter(e.Players, func(p roster.Player) bool { return p.Left.Cause != roster.Replaced })
	return xslices.Map(present, func(p roster.Player) person {
		mailbox, _, _ := strings.Cut(p.Email, "@")
		return person{p.ID, int(p.Number), wordsOf(p.Name()), squashed(p.FirstName), squashed(p.LastName), squashed(p.Nickname), squashed(mailbox)}
	})
}

// isNamedIn reports whether the words hold the whole name, in any order or run together.
func (p person) isNamedIn(words []string) bool {
	if p.first != "" && p.last != "" && (slices.Contains(words, p.first+p.last) || slices.Contains(words, p.last+p.first)) {
		return true
	}
	return len(p.name) > 0 && !slices.ContainsFunc(p.name, func(word string) bool { return !slices.Contains(words, word) })
}

// named lists those whose whole name is in the words. "Jan Meier-Ott" does not also name Jan Meier.
func (all people) named(words []string) people {
	found := xslices.Filter(all, func(p person) bool { return p.isNamedIn(words) })
	return xslices.Filter(found, func(p person) bool {
		return !slices.ContainsFunc(found, func(other person) bool { return len(other.name) > len(p.name) && p.isNamedIn(other.name) })
	})
}

// only is the one player who passes a test, or zero.
func (all people) only(passes func(person) bool) roster.ID {
	if found := xslices.Filter(all, passes); len(found) == 1 {
		return found[0].id
	}
	return 0
}

func (p person) hasNumber(word string) bool {
	n, err := strconv.Atoi(word)
	return err == nil && n > 0 && n == p.number
}

var numberWords = []string{"player", "spieler", "spielerin", "nr", "no"}

// byName finds the player whom the name of a file or folder surely means.
func (all people) byName(name string) roster.ID {
	words := wordsOf(name)
	switch named := all.named(words); {
	case len(named) == 1:
		return named[0].id
	case len(named) > 1:
		return named.only(func(p person) bool { return slices.ContainsFunc(words, p.hasNumber) })
	}
	whole := strings.Join(xslices.Filter(words, func(word string) bool { return !slices.Contains(numberWords, word) }), "")
	return all.only(func(p person) bool {
		return whole != "" && (p.hasNumber(whole) || slices.Contains([]string{p.first, p.last, p.nickname, p.mailbox}, whole))
	})
}

// guess finds the one player of whose name a file's name has a part.
func (all people) guess(name string) roster.ID {
	words := wordsOf(name)
	has := func(part string) bool { return part != "" && slices.Contains(words, part) }
	return cmp.Or(
		all.only(func(p person) bool { return has(p.last) || has(p.nickname) || has(p.mailbox) }),
		all.only(func(p person) bool { return has(p.first) }),
		all.only(func(p person) bool { return len(words) > 0 && p.hasNumber(words[0]) }))
}

// inTexts finds the one player who is named in a list's lines.
func (all people) inTexts(texts []string) roster.ID {
	named := map[roster.ID]bool{}
	for _, text := range texts {
		for _, p := range all.named(wordsOf(text)) {
			named[p.id] = true
		}
	}
	return all.only(func(p person) bool { return named[p.id] })
}

// withoutNames passes over the open lines that are only a player's name, such as Tim Archer's.
func (all people) withoutNames(list force.List) force.List {
	var names []string
	list.Open = xslices.Filter(list.Open, func(line force.OpenLine) bool {
		isName := line.SkillsAssumed && len(line.StatedBVs) == 0 && !strings.ContainsAny(line.Text, "0123456789") && len(all.named(wordsOf(line.Text))) > 0
		if isName {
			names = append(names, line.Text)
		}
		return !isName
	})
	passOver(&list, names)
	return list
}
