package roster

import (
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestPhoneBookOrderHoldsInEveryGoroutine(t *testing.T) {
	want := strings.Split("von der Aue,Łukas,Meier,Meier-Abt,Meier Zett,Meierhof,Mudrich,Müller,Muffel,Oberg,O'Brien,Yıldız,Yilmaz", ",")
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			got := slices.Clone(want)
			slices.Reverse(got)
			slices.SortFunc(got, func(a, b string) int { return Compare(Person{LastName: a}, Person{LastName: b}) })
			if !slices.Equal(got, want) {
				t.Errorf("got %q", got)
			}
		})
	}
	wg.Wait()
}
