package packfile

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"boutdesk/model/message"
	"boutdesk/model/spelling"
)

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
	// prose matches strings and comments, in which nothing is a key.
	prose = regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*`)
	// tooDeep matches nesting that no pack has, and that would keep the parser busy for long.
	tooDeep = regexp.MustCompile(`(?:[\[{][^\]}]*?){12}|(?:\.[^.=\],\n]*){12}`)
)

func withoutIndexes(path string) string { return index.ReplaceAllString(path, "") }

// checkKeys finds the first key that a pack does not have or whose value is of the wrong kind.
// The TOML library names neither the line of an unknown key nor the right one of a repeated table.
func checkKeys(text string) (keyLines, error) {
	bare := prose.ReplaceAllStringFunc(text, func(words string) string { return `""` + strings.Repeat("\n", strings.Count(words, "\n")) })
	if at := tooDeep.FindStringIndex(bare); at != nil {
		return nil, toml.ParseError{Message: "nested too deeply", Position: toml.Position{Line: 1 + strings.Count(bare[:at[0]], "\n")}}
	}
	var root map[string]any
	meta, err := toml.Decode(text, &root)
	if err != nil {
		return nil, err
	}
	w := walker{occurrences: map[string][]int{}, lines: keyLines{}}
	line := 1
	for _, key := range meta.Keys() {
		// Keys come in the order of the text, so each is the next thing there with its name.
		if at := strings.Index(bare, key[len(key)-1]); at >= 0 {
			line, bare = line+strings.Count(bare[:at], "\n"), bare[at+len(key[len(key)-1]):]
		}
		path := strings.Join(key, ".")
		w.occurrences[path] = append(w.occurrences[path], line)
	}
	w.table("", "", root, reflect.TypeFor[file]())
	if len(w.faults) == 0 {
		return w.lines, nil
	}
	return w.lines, slices.MinFunc(w.faults, func(a, b message.FieldError) int { return w.lines.of(a.Path) - w.lines.of(b.Path) })
}

// walker compares a file's values with the fields that they go into.
type walker struct {
	// occurrences lists the lines of each key that are still to be given out, by its path without indexes.
	occurrences map[string][]int
	lines       keyLines
	faults      []message.FieldError
}

func (w *walker) place(path, key string) {
	if lines := w.occurrences[key]; len(lines) > 0 {
		w.lines[path], w.occurrences[key] = lines[0], lines[1:]
	}
}

func (w *walker) table(path, key string, values map[string]any, t reflect.Type) {
	fields := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" {
			fields[name] = field.Type
		}
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		w.place(path+name, key+name)
		if target, known := fields[name]; known {
			w.value(path+name, key+name, values[name], target)
		} else if len(w.faults) < 100 {
			w.faults = append(w.faults, message.FieldError{Path: path + name, Cause: unknown(name, slices.Sorted(maps.Keys(fields)))})
		}
	}
}

func (w *walker) value(path, key string, value any, t reflect.Type) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	var fault error
	given := reflect.ValueOf(value)
	switch own, reads := reflect.New(t).Interface().(toml.Unmarshaler); {
	case reads:
		fault = own.UnmarshalTOML(value)
	case t.Kind() == reflect.Struct && given.Kind() == reflect.Map:
		w.table(path+".", key+".", value.(map[string]any), t)
	case t.Kind() == reflect.Slice && given.Kind() == reflect.Slice:
		_, repeated := value.([]map[string]any)
		for i := range given.Len() {
			item := path + "." + strconv.Itoa(i)
			if w.lines[item] = w.lines[path]; repeated && i > 0 {
				w.place(item, key)
			}
			w.value(item, key, given.Index(i).Interface(), t.Elem())
		}
	case t.Kind() != given.Kind() && (t.Kind() != reflect.Int || !given.CanInt()):
		fault = message.New("packfile.wants." + t.Kind().String())
	}
	if fault != nil {
		w.faults = append(w.faults, message.FieldError{Path: path, Cause: message.Of(fault)})
	}
}

// unknown suggests the known key that is spelt most alike.
func unknown(name string, known []string) message.Message {
	name = strings.ToLower(fmt.Sprintf("%.40s", name))
	nearest := slices.MinFunc(known, func(a, b string) int { return spelling.Distance(name, a) - spelling.Distance(name, b) })
	return message.New("packfile.unknown-key", "Nearest", nearest, "Known", known)
}
