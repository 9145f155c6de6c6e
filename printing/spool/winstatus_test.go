package spool

import "testing"

func TestWhatWindowsSaysOfAJob(t *testing.T) {
	const printing = 0x10
	gone := sighting{gone: true}
	for name, c := range map[string]struct {
		retained bool
		seen     []sighting
		state    jobState
		trouble  Trouble
	}{
		"printed":                     {true, []sighting{{job: printing}, {job: jobPrinted}}, finished, NoTrouble},
		"printed and being cleared":   {false, []sighting{{job: jobPrinted | jobDeleting}}, finished, NoTrouble},
		"sent":                        {true, []sighting{{job: jobSentComplete}}, finished, NoTrouble},
		"sent to an empty printer":    {true, []sighting{{job: jobSentComplete | jobPaperOut}}, waiting, PaperOut},
		"deleted between two looks":   {true, []sighting{{job: printing}, gone}, vanished, NoTrouble},
		"being deleted":               {true, []sighting{{job: printing | jobDeleting}}, dropped, NoTrouble},
		"out of paper":                {true, []sighting{{job: printing | jobError, printer: printerPaperOut}}, waiting, PaperOut},
		"refilled":                    {true, []sighting{{job: jobPaperOut}, {job: printing}}, waiting, NoTrouble},
		"unplugged":                   {true, []sighting{{attributes: worksOffline}}, waiting, Offline},
		"no answer":                   {false, []sighting{{silent: true}}, waiting, Offline},
		"not retained, gone":          {false, []sighting{{job: printing}, gone}, finished, NoTrouble},
		"not retained, gone in a jam": {false, []sighting{{printer: printerPaperJam}, gone}, vanished, NoTrouble},
	} {
		watch, state, trouble := jobWatch{}, waiting, NoTrouble
		if c.retained {
			watch.judge(sighting{job: jobRetained})
		}
		for _, s := range c.seen {
			state, trouble = watch.judge(s)
		}
		if state != c.state || trouble != c.trouble {
			t.Errorf("%s: state %d with %q, want %d with %q", name, state, trouble, c.state, c.trouble)
		}
	}
}

func TestWhatWindowsSaysOfAPrinter(t *testing.T) {
	for _, c := range []struct {
		port   string
		duplex int32
		want   Abilities
	}{
		{"USB001", 1, Abilities{}}, {"USB001", -1, Abilities{}}, {"WSD-3f2a", 0, Abilities{OneSidedOnly: true}},
		{"PORTPROMPT:", 0, Abilities{ToFile: true}}, {`Documents\*.pdf`, 0, Abilities{ToFile: true}},
	} {
		if got := windowsAbilities(c.port, c.duplex); got != c.want {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}
