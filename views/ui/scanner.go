package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"boutdesk/model/sheetcode"
	"boutdesk/views/widgets"
)

const (
	// shortestCode keeps a text such as "Box 12" or "X1" from being taken for a code.
	shortestCode = 6
	longestCode  = 24
)

// scanner picks sheet codes out of what is typed. A barcode scanner is a
// keyboard that types the reserved letter, digits and Enter.
type scanner struct {
	texts   Translator
	toasts  *Toasts
	deliver func(code string)
	scan    scan
}

// scan is a sheet code on its way in.
type scan struct {
	code string
	// undo is set while the code is landing in a text field. There the
	// letter may as well start a name, so only Enter shows that it was a code.
	undo func()
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// letter swallows a code that is typed anywhere but in a text field.
func (s *scanner) letter(r rune) bool {
	switch {
	case sheetcode.Begins(r):
		s.scan = scan{code: string(sheetcode.Letter)}
	case s.scan.code == "" || s.scan.undo != nil:
		s.scan = scan{}
		return false
	case !isDigit(r):
		s.end()
		return false
	case len(s.scan.code) < longestCode:
		s.scan.code += string(r)
	}
	s.show()
	return true
}

// watchText follows a text field's letters; undo restores the field as it is now.
func (s *scanner) watchText(r rune, undo func()) {
	switch {
	case sheetcode.Begins(r):
		s.scan = scan{code: string(sheetcode.Letter), undo: undo}
	case s.scan.undo != nil && isDigit(r):
		s.scan.code += string(r)
	default:
		s.end()
	}
}

func (s *scanner) key(key fyne.KeyName) bool {
	// Keys that only make letters are announced before their letter arrives.
	makesLetters := len(key) <= 1 || key == desktop.KeyShiftLeft || key == desktop.KeyShiftRight
	if s.scan.code == "" || makesLetters {
		return false
	}
	typed := s.end()
	switch {
	case typed.undo != nil:
		if !widgets.IsEnter(key) || len(typed.code) < shortestCode {
			return false
		}
		typed.undo()
		s.deliver(typed.code)
	case widgets.IsEnter(key):
		s.deliver(typed.code)
	case key == fyne.KeyBackspace:
		if s.scan.code = typed.code[:len(typed.code)-1]; s.scan.code != "" {
			s.show()
		}
	default:
		return key == fyne.KeyEscape
	}
	return true
}

func (s *scanner) show() { s.toasts.hold(s.texts.T("ui.scanning", "Code", s.scan.code)) }

func (s *scanner) end() scan {
	typed := s.scan
	s.scan = scan{}
	if typed.code != "" && typed.undo == nil {
		s.toasts.hold("")
	}
	return typed
}
