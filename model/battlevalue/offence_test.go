package battlevalue

import "testing"

// The factor comes from floating-point arithmetic, so the whole published row is held.
func TestSpeedFactors(t *testing.T) {
	for mp, want := range []int{
		44, 54, 65, 77, 88, 100, 112, 124, 137, 150, 163, 176, 189, 202, 216, 230,
		244, 258, 272, 286, 300, 315, 329, 344, 359, 374, 389, 404, 419, 434, 450,
	} {
		if got := speedPercent(mp); got != want {
			t.Errorf("%d MP: %d, want %d", mp, got, want)
		}
	}
}
