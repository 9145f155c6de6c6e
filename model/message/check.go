package message

import (
	"fmt"
	"slices"
)

// FieldError is what is wrong with one value of a larger whole.
type FieldError struct {
	// Path leads to the value, such as "score.1.max" for the second score's maximum.
	Path  string
	Cause Message
}

func (e FieldError) Error() string { return e.Path + ": " + e.Cause.Error() }

// Message is the cause alone, as a form shows the place by itself.
func (e FieldError) Message() Message { return e.Cause }

func (e FieldError) Unwrap() error { return e.Cause }

// Checker looks at many values, and keeps the first fault.
type Checker struct {
	// Err is nil or a FieldError.
	Err error
}

// Require notes a fault unless ok.
func (c *Checker) Require(ok bool, path string, cause Message) {
	if !ok && c.Err == nil {
		c.Err = FieldError{path, cause}
	}
}

// Range requires a number to lie between two others, or to be one of them.
func (c *Checker) Range(path string, value, least, most int) {
	if value < least || value > most {
		c.Require(false, path, New("check.range", "Value", value, "Min", least, "Max", most))
	}
}

// Length limits a text.
func (c *Checker) Length(path string, text Text, most int) {
	if text.Len() > most {
		c.Require(false, path, New("check.length", "Length", text.Len(), "Max", most))
	}
}

// Count limits a list.
func (c *Checker) Count(path string, count, most int) {
	if count > most {
		c.Require(false, fmt.Sprintf("%s.%d", path, most), New("check.count", "Max", most))
	}
}

// OneOf requires a value to be among the choices.
func OneOf[T comparable](c *Checker, path string, value T, choices ...T) {
	if slices.Contains(choices, value) {
		return
	}
	// Files have the stored words, not their translations.
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = fmt.Sprint(choice)
	}
	c.Require(false, path, New("check.choice", "Value", fmt.Sprintf("%.60v", fmt.Sprint(value)), "Choices", words))
}
