package packfile

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"boutdesk/model/message"
	"boutdesk/model/spelling"
)

// maxItems bounds any list before it is looked at. Most have a lower limit of their own.
const maxItems = 5000

// checkKeys finds the first key that a pack does not have or whose value is of the wrong kind.
func checkKeys(text string) (keyLines, error) {
	words := wordsOf(text)
	if line := tooDeep(words); line > 0 {
		return nil, toml.ParseError{Message: "nested too deeply", Position: toml.Position{Line: line}}
	}
	var root map[string]any
	if _, err := toml.Decode(text, &root); err != nil {
		return nil, err
	}
	w := walker{lines: linesOf(words)}
	w.table("", root, reflect.TypeFor[file]())
	if w.fault == nil {
		return w.lines, nil
	}
	return w.lines, w.fault()
}

// walker compares a file's values with the fields that they go into.
type walker struct {
	lines keyLines
	// fault words the earliest fault so far, which is in faultLine.
	fault     func() error
	faultLine int
}

func (w *walker) refuse(path string, cause func() message.Message) {
	if line := w.lines.of(path); w.fault == nil || line < w.faultLine {
		w.faultLine, w.fault = line, func() error { return message.FieldError{Path: path, Cause: cause()} }
	}
}

func (w *walker) table(path string, values map[string]any, t reflect.Type) {
	fields := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" {
			fields[name] = field.Type
		}
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if target, known := fields[name]; known {
			w.value(path+name, values[name], target)
		} else {
			w.refuse(path+name, func() message.Message { return unknown(name, slices.Sorted(maps.Keys(fields))) })
		}
	}
}

func (w *walker) value(path string, value any, t reflect.Type) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	var fault error
	given := reflect.ValueOf(value)
	switch own, reads := reflect.TypeAssert[toml.Unmarshaler](reflect.New(t)); {
	case reads:
		fault = own.UnmarshalTOML(value)
	case t.Kind() == reflect.Struct && given.Kind() == reflect.Map:
		w.table(path+".", value.(map[string]any), t)
	case t.Kind() == reflect.Slice && given.Kind() == reflect.Slice:
		for i := range min(given.Len(), maxItems) {
			w.value(path+"."+strconv.Itoa(i), given.Index(i).Interface(), t.Elem())
		}
		if given.Len() > maxItems {
			fault = message.New("check.count", "Max", maxItems)
		}
	case t.Kind() == reflect.Struct, t.Kind() != given.Kind() && (t.Kind() != reflect.Int || !given.CanInt()):
		fault = message.New("packfile.wants." + t.Kind().String())
	}
	if fault != nil {
		w.refuse(path, func() message.Message { return message.Of(fault) })
	}
}

// unknown suggests the known key that is spelt most alike.
func unknown(name string, known []string) message.Message {
	name = strings.ToLower(fmt.Sprintf("%.40s", name))
	nearest := slices.MinFunc(known, func(a, b string) int { return spelling.Distance(name, a) - spelling.Distance(name, b) })
	return message.New("packfile.unknown-key", "Nearest", nearest, "Known", known)
}
