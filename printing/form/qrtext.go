package form

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
)

// The text of a QR code is the sheet's code, the version, and the Spec's other
// figures as one number. Its 38 letters fill a QR code of Modules squares a side.
const (
	version = "A"
	digits  = sheetcode.FormTail - len(version)
	// base leaves out the letter X, with which a hand scanner would start another code.
	base = 32
)

// The errors of Parse.
var (
	ErrNoForm       = errors.New("not the QR code of a form")
	ErrOtherVersion = errors.New("a form of another version")
)

// figure is one field of a Spec, with the count of its possible values.
type figure struct {
	value *int
	count int64
}

// figures lists the fields in the order in which they are read. The kind decides which others there are.
func (s *Spec) figures() []figure {
	all := []figure{
		{(*int)(&s.Kind), 8}, {&s.Paper, 4}, {&s.FirstBout, rules.MaxBouts + 1}, {(*int)(&s.Holders), fingerprints},
	}
	for i := range s.Scales {
		all = append(all, figure{&s.Scales[i].Rows, 6}, figure{&s.Scales[i].Top, MaxInOneRow + 1})
	}
	if s.Kind == Slip || s.Kind == LineUpLog {
		return append(all, figure{&s.Units[0], 128}, figure{&s.Units[1], 128}, figure{(*int)(&s.UnitNames), fingerprints})
	}
	for i := range s.Seats {
		all = append(all, figure{(*int)(&s.Seats[i]), seats})
	}
	return append(all, figure{&s.Bouts, MaxBouts + 1}, figure{&s.ExtraRows, 3}, figure{&s.Guide, MaxGuide + 1})
}

// String is the text of the QR code.
func (s Spec) String() string {
	number := new(big.Int)
	for _, f := range slices.Backward(s.figures()) {
		number.Add(number.Mul(number, big.NewInt(f.count)), big.NewInt(int64(*f.value)))
	}
	return fmt.Sprintf("%s%s%0*s", s.Code, version, digits, strings.ToUpper(number.Text(base)))
}

// Parse reads the text of a QR code.
func Parse(text string) (s Spec, err error) {
	length := len(s.Code.String())
	if s.Code, err = sheetcode.Parse(text[:min(length, len(text))]); err != nil || len(text) == length {
		return Spec{}, ErrNoForm
	}
	rest, known := strings.CutPrefix(text[length:], version)
	if !known {
		return Spec{}, ErrOtherVersion
	}
	number, ok := new(big.Int).SetString(rest, base)
	for i := 0; ok && i < len(s.figures()); i++ {
		f, value := s.figures()[i], new(big.Int)
		number.DivMod(number, big.NewInt(f.count), value)
		*f.value = int(value.Int64())
	}
	if !ok || s.String() != text || s.Paper >= len(Papers()) || !s.Fits() {
		return Spec{}, ErrNoForm
	}
	return s, nil
}
