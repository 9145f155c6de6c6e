package tables

import (
	"slices"
	"testing"

	"boutdesk/model/unit"
)

func TestAHeavyDutyGyroTakesAThirdHit(t *testing.T) {
	for gyro, hits := range map[string]int{"": 2, "XL": 2, unit.HeavyDutyGyro: 3} {
		if limits := SystemLimits(unit.Build{Gyro: gyro}); !slices.Contains(limits, SystemLimit{unit.Gyro, hits}) {
			t.Errorf("gyro %q: %v, want %d hits", gyro, limits, hits)
		}
	}
}
