// Package message holds a sentence as a key and its figures, so that rules,
// errors and the log can speak without knowing the reader's language.
package message

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Message names a translation and carries the values for its placeholders.
// It is also an error, and it is stored in the log as it is.
type Message struct { //nolint:errname // a sentence first, and an error only when it is returned as one
	Key  string `json:"key"`
	Args []Arg  `json:"args,omitempty"`
}

// Arg is one placeholder's value: a number, other messages, or else plain text.
type Arg struct {
	Name     string    `json:"name"`
	Text     string    `json:"text,omitempty"`
	Number   *int      `json:"number,omitempty"`
	Messages []Message `json:"messages,omitempty"`
}

// Source is a value that can put itself into words, such as a typed reason.
type Source interface{ Message() Message }

// New builds a message from pairs of placeholder name and value. Integers are
// shown with the reader's thousands separator, so pass a year as a string.
// Slices are joined with commas. The placeholder "Count" chooses the plural.
func New(key string, pairs ...any) Message { return Message{Key: key}.With(pairs...) }

// With adds pairs of placeholder name and value, as for New. An error that callers
// test for is declared once without them, and returned as ErrName.With(...).
func (m Message) With(pairs ...any) Message {
	m.Args = slices.Clip(m.Args)
	for i := 0; i+1 < len(pairs); i += 2 {
		arg := argOf(pairs[i+1])
		arg.Name = fmt.Sprint(pairs[i])
		m.Args = append(m.Args, arg)
	}
	return m
}

// Plain wraps text that needs no translation, such as a name.
func Plain(text string) Message { return New("plain", "Text", text) }

// Of returns the message inside err, or else err's own text.
func Of(err error) Message {
	var source Source
	if errors.As(err, &source) {
		return source.Message()
	}
	return Plain(err.Error())
}

// Is lets errors.Is find a message whatever its placeholders hold.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.Key == m.Key
}

// Unwrap returns the messages that m quotes, so that errors.Is finds a cause.
func (m Message) Unwrap() []error {
	var quoted []error
	for _, arg := range m.Args {
		for _, inner := range arg.Messages {
			quoted = append(quoted, inner)
		}
	}
	return quoted
}

// Message makes a Message its own Source.
func (m Message) Message() Message { return m }

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.Key == "" }

// Error is for developers; users see the translation.
func (m Message) Error() string {
	var b strings.Builder
	b.WriteString(m.Key)
	for _, arg := range m.Args {
		switch {
		case arg.Number != nil:
			fmt.Fprintf(&b, " %s=%d", arg.Name, *arg.Number)
		case len(arg.Messages) > 0:
			fmt.Fprintf(&b, " %s=%v", arg.Name, arg.Messages)
		default:
			fmt.Fprintf(&b, " %s=%q", arg.Name, arg.Text)
		}
	}
	return b.String()
}

func argOf(value any) Arg {
	switch v := value.(type) {
	case Source:
		return Arg{Messages: []Message{v.Message()}}
	case error:
		return Arg{Messages: []Message{Of(v)}}
	case fmt.Stringer:
		return Arg{Text: v.String()}
	}
	v := reflect.ValueOf(value)
	switch {
	case v.CanInt():
		n := int(v.Int())
		return Arg{Number: &n}
	case v.Kind() == reflect.Slice:
		var list Arg
		for i := range v.Len() {
			list.Messages = append(list.Messages, New("plain", "Text", v.Index(i).Interface()))
		}
		return list
	}
	return Arg{Text: fmt.Sprint(value)}
}
