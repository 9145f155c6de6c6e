package spelling

import "testing"

func TestDistance(t *testing.T) {
	for _, c := range []struct {
		from, to string
		want     int
	}{{"", "", 0}, {"", "max", 3}, {"max", "max", 0}, {"mxa", "max", 1}, {"round", "rounds", 1}, {"größe", "grosse", 3}, {"kitten", "sitting", 3}, {"abcd", "badc", 2}} {
		if got, back := Distance(c.from, c.to), Distance(c.to, c.from); got != c.want || back != c.want {
			t.Errorf("%q and %q are %d and %d apart, want %d", c.from, c.to, got, back, c.want)
		}
	}
}
