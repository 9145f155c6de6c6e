package ssw

import (
	"cmp"
	"slices"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// fillSlots fills the critical slots: first what the file takes for granted, then what it lists.
func (r *reader) fillSlots() {
	for _, at := range r.Header.Descriptor().Locations {
		r.Equipment[at] = make([]string, at.SlotCount())
		if at.IsLeg() {
			copy(r.Equipment[at], []string{"Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"})
		}
	}
	if r.Equipment[unit.LeftArm] != nil {
		actuators := cmp.Or(r.loadout.Actuators, r.root.Base.Actuators)
		r.fillArm(unit.LeftArm, actuators.LeftLowerArm, actuators.LeftHand)
		r.fillArm(unit.RightArm, actuators.RightLowerArm, actuators.RightHand)
	}
	r.fillEngine()
	r.directFireTons = r.weighDirectFire()
	torsoMounted := r.fillHead()
	r.placePart(r.root.Structure, cmp.Or(r.root.Structure.Type, "structure"))
	r.placePart(r.root.Armour.part, cmp.Or(r.root.Armour.Type, "armor"))
	for _, l := range []loadout{{Others: r.root.Others}, r.root.Base, r.loadout} {
		r.placeAll(l)
	}
	if torsoMounted {
		line := r.root.Cockpit.Line
		r.put(position{unit.CentreTorso, 0, line}, "Cockpit", "Sensors")
		r.put(position{unit.LeftTorso, 0, line}, "Life Support")
		r.put(position{unit.RightTorso, 0, line}, "Life Support")
	}
	for _, location := range slices.Concat(r.root.Base.Armoured, r.loadout.Armoured) {
		if s := r.positionOf(location); r.nameAt(s) != "" {
			r.Equipment[s.at][s.index] += " (armored)"
		}
	}
}

func (r *reader) fillArm(at unit.Location, lowerArm, hand string) {
	names := []string{"Shoulder", "Upper Arm Actuator"}
	if isTrue(lowerArm) {
		names = append(names, "Lower Arm Actuator")
		if isTrue(hand) {
			names = append(names, "Hand Actuator")
		}
	}
	copy(r.Equipment[at], names)
}

func (r *reader) fillEngine() {
	engine := r.root.Engine
	kind := equipment.Normalize(engine.Text)
	centre := slices.Concat(repeat("Engine", 3), repeat("Gyro", gyroSlots(equipment.Normalize(r.Header.Build.Gyro))))
	if !strings.Contains(kind, "compact") {
		centre = append(centre, repeat("Engine", 3)...)
	}
	const largestOrdinaryRating = 400
	if r.Header.Build.EngineRating > largestOrdinaryRating {
		centre = append(centre, repeat("Engine", 2)...)
	}
	copy(r.Equipment[unit.CentreTorso], centre)
	clan := r.originOf(engine) == equipment.Clan
	r.putInSides(engine, repeat("Engine", sideSlots(kind, clan)))
}

// putInSides places what starts at the same element's "lsstart" and "rsstart".
func (r *reader) putInSides(e part, names []string) {
	left, _ := design.ParseInt(e.LeftStart)
	right, _ := design.ParseInt(e.RightStart)
	r.put(position{unit.LeftTorso, left, e.Line}, names...)
	r.put(position{unit.RightTorso, right, e.Line}, names...)
}

func gyroSlots(kind string) int {
	switch {
	case strings.HasPrefix(kind, "extralight"), strings.HasPrefix(kind, "xl"):
		return 6
	case strings.HasPrefix(kind, "compact"):
		return 2
	case strings.HasPrefix(kind, "no"):
		return 0
	}
	return 4
}

func sideSlots(engine string, clan bool) int {
	each := 3
	if clan {
		each = 2
	}
	switch {
	case strings.Contains(engine, "xxl"):
		return 2 * each
	case strings.Contains(engine, "xl"):
		return each
	case strings.Contains(engine, "light"):
		return 2
	}
	return 0
}

// fillHead reports whether the cockpit is left to be placed in the torso.
func (r *reader) fillHead() (torsoMounted bool) {
	head := []string{"Life Support", "Sensors", "Cockpit", "", "Sensors", "Life Support"}
	switch kind := equipment.Normalize(r.Header.Build.Cockpit); {
	case strings.HasPrefix(kind, "torso"):
		head, torsoMounted = []string{"Sensors", "Sensors"}, true
	case strings.HasPrefix(kind, "small"):
		head = []string{"Life Support", "Sensors", "Cockpit", "Sensors"}
	case strings.HasPrefix(kind, "interface"):
		head[3] = "Cockpit"
	case isTrue(r.root.Cockpit.Type.CommandConsole):
		head[3] = "Command Console"
	case isTrue(r.root.Cockpit.Type.EjectionSeat):
		head[3] = "Ejection Seat"
	}
	copy(r.Equipment[unit.Head], head)
	return torsoMounted
}

// position is where an item starts, and the line that says so.
type position struct {
	at          unit.Location
	index, line int
}

func (r *reader) positionOf(e value) position {
	index, _ := design.ParseInt(e.Index)
	return position{r.Header.Descriptor().Limb(unit.Location(strings.ToUpper(e.Text))), index, e.Line}
}

// nameAt is what fills a spot, or "" if it is empty or does not exist.
func (r *reader) nameAt(s position) string {
	if slots := r.Equipment[s.at]; s.index >= 0 && s.index < len(slots) {
		return slots[s.index]
	}
	return ""
}

// put fills free slots from a spot onwards, and then from the location's start.
func (r *reader) put(s position, names ...string) {
	slots := r.Equipment[s.at]
	if slots == nil {
		r.Fail(design.BadValue(s.line, "<location>", string(s.at)))
		return
	}
	for step := 0; step < len(slots) && len(names) > 0; step++ {
		if i := (max(0, s.index) + step) % len(slots); slots[i] == "" {
			slots[i], names = names[0], names[1:]
		}
	}
	if len(names) > 0 {
		r.Fail(design.AtLine(s.line, message.New("unitfile.no-room", "Name", names[0], "Location", s.at)))
	}
}

// repeat never asks for more than a 'Mech could hold, whatever a file says.
func repeat(name string, n int) []string {
	const mostSlots = 30
	return slices.Repeat([]string{name}, max(0, min(n, mostSlots)))
}
