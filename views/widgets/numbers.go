package widgets

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
)

// NumberCol is a column of whole numbers.
func NumberCol[T any](title string, align fyne.TextAlign, value func(T) int) Col[T] {
	return Col[T]{Title: title, Align: align, Text: func(row T) string { return strconv.Itoa(value(row)) }}
}

// NumberOr writes a number, or for zero the text that stands for none.
func NumberOr[N ~int](number N, none string) string {
	if number == 0 {
		return none
	}
	return fmt.Sprint(number)
}

// Numbers writes the numbers from first to last, as the options of a Choice.
func Numbers(first, last int) (texts []string) {
	for n := first; n <= last; n++ {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}
