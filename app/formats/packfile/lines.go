package packfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The TOML library names neither the line of an unknown key nor the right one of a repeated table, so they are found here.

// keyLines holds the line of every key in a file, by a path such as "score.1.max".
type keyLines map[string]int

func (k keyLines) has(path string) bool { return k[path] > 0 }

// of finds a key's line. For a key that is missing, that is the line of the table that lacks it.
func (k keyLines) of(path string) int {
	for !k.has(path) && strings.Contains(path, ".") {
		path = path[:strings.LastIndex(path, ".")]
	}
	return max(1, k[path])
}

var (
	index = regexp.MustCompile(`\.\d+\b`)
	// token matches a string, a comment, a bare word or a mark.
	token = regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*|[^\s\[\]{}=,.#"']+|\S`)
)

func withoutIndexes(path string) string { return index.ReplaceAllString(path, "") }

type word struct {
	text string
	line int
}

// wordsOf splits a file into its tokens, without the comments.
func wordsOf(text string) (words []word) {
	line, counted := 1, 0
	for _, at := range token.FindAllStringIndex(text, -1) {
		line, counted = line+strings.Count(text[counted:at[0]], "\n"), at[0]
		if text[at[0]] != '#' {
			words = append(words, word{text[at[0]:at[1]], line})
		}
	}
	return words
}

// tooDeep finds the line with nesting that no pack has, and that would keep the parser busy for long. It is 0 if there is none.
func tooDeep(words []word) int {
	const deepest = 12
	brackets, dots := 0, 0
	for i, w := range words {
		switch w.text {
		case "[", "{":
			brackets++
		case "]", "}":
			brackets--
		case ".":
			if dots++; i < 2 || words[i-2].text != "." {
				dots = 1
			}
		}
		if max(brackets, dots) > deepest {
			return w.line
		}
	}
	return 0
}

// linesOf notes the line of each key and list item in a file that is valid TOML.
func linesOf(words []word) keyLines {
	s, table := scanner{words, keyLines{}, map[string]int{}}, ""
	for len(s.words) > 0 {
		if s.take("[") {
			table = s.header() + "."
		} else {
			s.assignment(table)
		}
	}
	return s.lines
}

type scanner struct {
	words []word
	lines keyLines
	// repeats counts how often each table with double brackets has occurred.
	repeats map[string]int
}

func (s *scanner) next() (w word) {
	if len(s.words) > 0 {
		w, s.words = s.words[0], s.words[1:]
	}
	return w
}

func (s *scanner) take(mark string) bool {
	found := len(s.words) > 0 && s.words[0].text == mark
	if found {
		s.next()
	}
	return found
}

func (s *scanner) note(path string, line int) { s.lines[path] = cmp.Or(s.lines[path], line) }

// key reads a name, dotted or not, within a table.
func (s *scanner) key(table string) (path string, line int) {
	w := s.next()
	path = table + strings.Trim(w.text, `"'`)
	s.note(path, w.line)
	switch {
	case !s.take("."):
		return path, w.line
	case s.repeats[path] > 0:
		return s.key(path + "." + strconv.Itoa(s.repeats[path]-1) + ".")
	}
	return s.key(path + ".")
}

func (s *scanner) header() string {
	repeated := s.take("[")
	path, line := s.key("")
	if s.take("]"); repeated && s.take("]") {
		s.repeats[path]++
		path += "." + strconv.Itoa(s.repeats[path]-1)
		s.note(path, line)
	}
	return path
}

func (s *scanner) assignment(table string) {
	path, _ := s.key(table)
	s.take("=")
	s.value(path)
}

func (s *scanner) value(path string) {
	switch first := s.next(); first.text {
	case "[":
		for i := 0; len(s.words) > 0 && !s.take("]"); i++ {
			item := path + "." + strconv.Itoa(i)
			s.note(item, s.words[0].line)
			s.value(item)
			s.take(",")
		}
	case "{":
		for len(s.words) > 0 && !s.take("}") {
			s.assignment(path + ".")
			s.take(",")
		}
	default: // a fraction or a date has several words
		for len(s.words) > 0 && s.words[0].line == first.line && !slices.Contains([]string{",", "]", "}"}, s.words[0].text) {
			s.next()
		}
	}
}
