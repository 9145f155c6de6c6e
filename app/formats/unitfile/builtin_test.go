package unitfile_test

import (
	"math"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/armoury"
	"boutdesk/model/equipment"
	"boutdesk/model/unit"
)

// fusionTons is the weight of a standard engine, by rating.
var fusionTons = map[int]float64{
	110: 3.5, 140: 5, 175: 7, 180: 7, 200: 8.5, 210: 9, 220: 10, 225: 10, 240: 11.5, 250: 12.5, 255: 13, 260: 13.5, 280: 16, 300: 19,
}

func upToHalf(tons float64) float64 { return math.Ceil(2*tons) / 2 }

func TestBuiltInUnitsAreLegal(t *testing.T) {
	count := map[unit.Type]int{}
	for _, u := range unitfile.BuiltIn() {
		count[u.Type]++
		t.Run(u.Chassis, func(t *testing.T) {
			if len(u.Warnings) > 0 || u.BV.Computed == 0 {
				t.Errorf("BV %d, warnings %v", u.BV.Computed, u.Warnings)
			}
			checkAmmunition(t, u)
			weigh := weighVehicle
			if u.Descriptor().Class == unit.Mechs {
				weigh = weighMech
			}
			if tons := weigh(t, u) + upToHalf(float64(u.ArmourPoints())/16); tons != float64(u.Tons) {
				t.Errorf("its parts weigh %v tons, not %d", tons, u.Tons)
			}
		})
	}
	if count[unit.Biped] != 12 || count[unit.Quad] != 1 || count[unit.VTOL] != 1 || len(count) != 6 {
		t.Errorf("the built-in units are %v", count)
	}
}

func checkAmmunition(t *testing.T, u unit.Unit) {
	t.Helper()
	fires, feeds := map[string]bool{}, map[string]bool{}
	for _, m := range u.Equipment {
		if item := armoury.Table().Find(m.Item); item.IsAmmo() {
			feeds[item.Family] = true
		} else if item.Family != "" {
			fires[item.Family] = true
		}
	}
	for family := range fires {
		if !feeds[family] || len(fires) != len(feeds) {
			t.Errorf("it fires %v but carries %v", fires, feeds)
		}
	}
}

// weighMech checks the slots, armour and heat sinks, and returns the weight without armour.
func weighMech(t *testing.T, u unit.Unit) float64 {
	t.Helper()
	rating, tons, sinks := u.Build.EngineRating, 0.0, 0
	for _, m := range u.Equipment {
		switch item := armoury.Table().Find(m.Item); {
		case item.Has(equipment.HeatSink):
			sinks++
		case item.Has(equipment.JumpJet):
			tons += map[bool]float64{true: 0.5, false: 1}[u.Tons <= 55]
			if !m.Location.IsLeg() && !m.Location.IsTorso() {
				t.Errorf("a jump jet is in %s", m.Location)
			}
		case item.SlotsByTons.IsSet():
			tons += float64(item.SlotsByTons.At(u.Tons)) // a hatchet weighs a ton for each slot
		default:
			tons += item.Tons
		}
	}
	if rating != u.Tons*u.Movement.Walk || u.Movement.Jump > u.Movement.Walk {
		t.Errorf("engine %d with movement %+v", rating, u.Movement)
	}
	if u.HeatSinks.Count < 10 || sinks != max(0, u.HeatSinks.Count-rating/25) {
		t.Errorf("%d heat sinks, %d of them in slots", u.HeatSinks.Count, sinks)
	}
	systems := map[unit.System]int{}
	for _, s := range u.Sections {
		if most := 2 * s.Structure; s.Location == unit.Head && s.Armour > 9 || s.Location != unit.Head && s.Armour+s.RearArmour > most {
			t.Errorf("%s has too much armour", s.Location)
		}
		for _, slot := range s.Slots {
			systems[slot.System]++
		}
	}
	if systems[unit.Engine] != 6 || systems[unit.Gyro] != 4 || systems[unit.Sensors] != 2 || systems[unit.Hip]+systems[unit.Shoulder] != 4 {
		t.Errorf("its systems are %v", systems)
	}
	const cockpit = 3
	return tons + float64(u.Tons)/10 + fusionTons[rating] + math.Ceil(float64(rating)/100) + cockpit + float64(u.HeatSinks.Count-10)
}

// weighVehicle checks the item limit, armour and heat, and returns the weight without armour.
func weighVehicle(t *testing.T, u unit.Unit) float64 {
	t.Helper()
	total := float64(u.Tons)
	suspension := map[unit.Type]int{unit.Wheeled: 20, unit.Hover: 130, unit.VTOL: 140}[u.Type] // for 21 to 30 tons
	engine, freeSinks := 2*fusionTons[u.Tons*u.Movement.Walk-suspension], 0
	if u.Build.Engine == unit.FusionEngine {
		engine, freeSinks = upToHalf(0.75*engine), 10
	}
	tons := engine + upToHalf(total/10) + upToHalf(total/20)
	if u.Type == unit.Hover || u.Type == unit.VTOL {
		tons += upToHalf(total / 10)
	}
	turret, heat := 0.0, 0
	for _, m := range u.Equipment {
		item := armoury.Table().Find(m.Item)
		tons += item.Tons
		if m.Location == unit.Turret {
			turret += item.Tons
		}
		if item.Family == "" {
			heat += m.Attack.Heat
		}
	}
	for _, bay := range u.Bays {
		tons += bay.Tons
	}
	rotor, _ := u.Section(unit.Rotor)
	if heat > freeSinks || rotor.Armour > 2 || float64(u.ArmourPoints()) > 3.5*total+40 ||
		len(u.Equipment)+len(u.Bays) > 5+u.Tons/5 || u.Type == unit.Hover && engine < total/5 {
		t.Errorf("heat %d, armour %d, %d items, an engine of %v tons", heat, u.ArmourPoints(), len(u.Equipment), engine)
	}
	return tons + upToHalf(turret/10)
}
