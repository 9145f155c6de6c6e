package spool

import (
	"slices"
	"strings"
)

// This file reads what the Windows spooler reports. It makes no system call, and so is tested everywhere.

// The bits of JOB_INFO_1.Status.
const (
	jobPaused       = 0x1
	jobError        = 0x2
	jobDeleting     = 0x4
	jobOffline      = 0x20
	jobPaperOut     = 0x40
	jobPrinted      = 0x80
	jobDeleted      = 0x100
	jobBlocked      = 0x200
	jobNeedsUser    = 0x400
	jobSentComplete = 0x1000
	jobRetained     = 0x2000
)

// The bits of PRINTER_INFO_2.Status, and one of its Attributes.
const (
	printerPaused       = 0x1
	printerError        = 0x2
	printerPaperJam     = 0x8
	printerPaperOut     = 0x10
	printerPaperProblem = 0x40
	printerOffline      = 0x80
	printerBinFull      = 0x800
	printerNotAvailable = 0x1000
	printerNoToner      = 0x40000
	printerNeedsUser    = 0x100000
	printerDoorOpen     = 0x400000
	worksOffline        = 0x400
)

// sighting is one look into a Windows queue.
type sighting struct {
	// gone says that the spooler knows the job no longer, and silent that it did not answer.
	gone, silent             bool
	job, printer, attributes uint32
}

func (s sighting) trouble() Trouble {
	switch {
	case s.job&jobPaperOut != 0, s.printer&printerPaperOut != 0:
		return PaperOut
	case s.printer&printerPaperJam != 0:
		return PaperJam
	case s.printer&printerNoToner != 0:
		return NoToner
	case s.silent, s.job&jobOffline != 0, s.printer&(printerOffline|printerNotAvailable) != 0, s.attributes&worksOffline != 0:
		return Offline
	case s.job&jobPaused != 0, s.printer&printerPaused != 0:
		return Paused
	case s.job&(jobError|jobBlocked|jobNeedsUser) != 0,
		s.printer&(printerError|printerPaperProblem|printerBinFull|printerNeedsUser|printerDoorOpen) != 0:
		return NeedsHelp
	}
	return NoTrouble
}

// jobWatch follows a job. Windows forgets a printed job just as it does a deleted
// one, unless it was asked to retain the job, which not every print server allows.
type jobWatch struct {
	// retained is set once the spooler has confirmed that.
	retained bool
	// last is the trouble at the sighting before.
	last Trouble
}

func (w *jobWatch) judge(s sighting) (jobState, Trouble) {
	w.retained = w.retained || s.job&jobRetained != 0
	switch {
	case s.gone && (w.retained || w.last != NoTrouble):
		return vanished, NoTrouble
	case s.gone, s.job&jobPrinted != 0:
		return finished, NoTrouble
	case s.job&(jobDeleting|jobDeleted) != 0:
		return dropped, NoTrouble
	case s.job&jobSentComplete != 0 && sighting{job: s.job}.trouble() == NoTrouble:
		return finished, NoTrouble
	}
	w.last = s.trouble()
	return waiting, w.last
}

// windowsAbilities reads a printer's port, and its driver's answer to DC_DUPLEX, which is -1 for none.
func windowsAbilities(port string, duplex int32) Abilities {
	port = strings.ToLower(port)
	toFile := slices.Contains([]string{"portprompt:", "file:", "xpsport:", "nul:"}, port) ||
		strings.Contains(port, "pdf") || strings.Contains(port, "onenote")
	return Abilities{ToFile: toFile, OneSidedOnly: duplex == 0 && !toFile}
}
