package ui

import (
	"slices"
	"unicode"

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

// CodeReader picks sheet codes out of what is typed. A barcode scanner is a
// keyboard that types the reserved letter, digits and Enter.
type CodeReader struct {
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
	// shifted is set once a digit has come as the sign above it.
	shifted bool
	// tail counts what has followed the code, if the scanner has read the QR code beside the barcode.
	tail int
}

// shiftedDigits are what the keys 0 to 9 give on a German keyboard while Caps Lock is on.
var shiftedDigits = []rune(`=!"§$%&/()`)

// add takes the next digit, or a part of a QR code, and reports whether r is one.
func (s *scan) add(r rune) bool {
	if digit := slices.Index(shiftedDigits, r); digit >= 0 {
		r, s.shifted = '0'+rune(digit), true
	}
	if len(s.code) == 1+sheetcode.Digits && (unicode.IsLetter(r) || s.tail > 0 && unicode.IsDigit(r)) {
		s.tail++
		return true
	}
	if r < '0' || r > '9' {
		return false
	}
	s.append(r)
	return true
}

func (s *scan) append(r rune) {
	if len(s.code) < longestCode {
		s.code += string(r)
	}
}

// isCode tells a code in a text field from a text such as "Box12" or "2x(1/2)".
func (s *scan) isCode() bool {
	if s.shifted || s.tail > 0 {
		return len(s.code) == 1+sheetcode.Digits
	}
	return len(s.code) >= shortestCode
}

// passiveKeys are those that a scanner presses on its way to a letter.
var passiveKeys = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyAltLeft, desktop.KeyAltRight,
	desktop.KeyControlLeft, desktop.KeyControlRight, desktop.KeyCapsLock,
}

// Letter swallows a code that is typed anywhere but in a text field. However
// garbled that is, no part of it reaches a control, where it might be a score.
func (s *CodeReader) Letter(r rune) bool {
	switch {
	case sheetcode.Begins(r):
		s.scan = scan{code: string(sheetcode.Letter)}
	case s.scan.code == "" || s.scan.undo != nil:
		s.scan = scan{}
		return false
	case r == ' ' || r == '-':
	case !s.scan.add(r):
		s.scan.append('?')
	}
	s.show()
	return true
}

// watchText follows a text field's letters; undo restores the field as it is now.
func (s *CodeReader) watchText(r rune, undo func()) {
	switch {
	case sheetcode.Begins(r):
		s.scan = scan{code: string(sheetcode.Letter), undo: undo}
	case s.scan.undo == nil || !s.scan.add(r):
		s.end()
	}
}

// Key reports whether a key belongs to a code. Enter delivers that.
func (s *CodeReader) Key(key fyne.KeyName) bool {
	// Keys that only make letters are announced before their letter arrives.
	makesLetters := len(key) <= 1 || key == fyne.KeySpace || slices.Contains(passiveKeys, key)
	if s.scan.code == "" || makesLetters {
		return false
	}
	typed := s.end()
	switch {
	case typed.undo != nil:
		if !widgets.IsEnter(key) || !typed.isCode() {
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

func (s *CodeReader) show() { s.toasts.hold(s.texts.T("ui.scanning", "Code", s.scan.code)) }

func (s *CodeReader) end() scan {
	typed := s.scan
	if typed.tail > 0 && typed.tail != sheetcode.FormTail {
		typed.code += "?"
	}
	s.scan = scan{}
	if typed.code != "" && typed.undo == nil {
		s.toasts.hold("")
	}
	return typed
}
