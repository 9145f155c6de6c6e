package xslices_test

import (
	"reflect"
	"strconv"
	"testing"

	"boutdesk/model/xslices"
)

func TestOperations(t *testing.T) {
	even := func(n int) bool { return n%2 == 0 }
	first, found := xslices.Find([]int{1, 2, 4}, even)
	_, foundInOdd := xslices.Find([]int{1, 3}, even)
	for name, c := range map[string]struct{ got, want any }{
		"map":            {xslices.Map([]int{1, 2}, strconv.Itoa), []string{"1", "2"}},
		"map of nothing": {xslices.Map([]int{}, strconv.Itoa), []string(nil)},
		"filter":         {xslices.Filter([]int{1, 2, 4}, even), []int{2, 4}},
		"find":           {[]any{first, found, foundInOdd}, []any{2, true, false}},
		"count":          {xslices.Count([]int{1, 2, 4}, even), 2},
		"sum":            {xslices.Sum([]string{"a", "bc"}, func(s string) int { return len(s) }), 3},
		"put replaces":   {xslices.Put([]int{1, 2, 4}, 8, even), []int{1, 8, 4}},
		"put appends":    {xslices.Put([]int{1}, 8, even), []int{1, 8}},
		"toggle off":     {xslices.Toggle([]int{1, 2}, 1), []int{2}},
		"toggle on":      {xslices.Toggle([]int{2}, 1), []int{2, 1}},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("%s: got %#v, want %#v", name, c.got, c.want)
		}
	}
}
