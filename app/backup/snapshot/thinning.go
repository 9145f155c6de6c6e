package snapshot

import "time"

// What thinning keeps in a folder: the newest snapshots, the newest of those
// taken for a reason, one an hour for the last day of work, and then one a day.
const (
	keptNewest     = 10
	keptMilestones = 20
	keptDays       = 14
	day            = 24 * time.Hour
)

// surplus picks the snapshots that can go from a list that has the newest first.
func surplus(all []Snapshot) (drop []Snapshot) {
	milestones, hours, days := 0, map[int64]bool{}, map[int64]bool{}
	for i, s := range all {
		keep := i < keptNewest
		if !s.Cause.routine() {
			milestones++
			keep = keep || milestones <= keptMilestones
		}
		if hour := s.Time.Truncate(time.Hour).Unix(); !hours[hour] && all[0].Time.Sub(s.Time) < day {
			keep, hours[hour] = true, true
		}
		if date := s.Time.Truncate(day).Unix(); !days[date] && len(days) < keptDays {
			keep, days[date] = true, true
		}
		if !keep {
			drop = append(drop, s)
		}
	}
	return drop
}
