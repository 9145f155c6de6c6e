package spool

import (
	"context"
	"errors"
	"unsafe"

	"golang.org/x/sys/windows"

	"boutdesk/model/message"
)

var (
	winspool           = windows.NewLazySystemDLL("winspool.drv")
	enumPrinters       = winspool.NewProc("EnumPrintersW")
	getDefaultPrinter  = winspool.NewProc("GetDefaultPrinterW")
	openPrinter        = winspool.NewProc("OpenPrinterW")
	closePrinter       = winspool.NewProc("ClosePrinter")
	documentProperties = winspool.NewProc("DocumentPropertiesW")
	getJob             = winspool.NewProc("GetJobW")
	setJob             = winspool.NewProc("SetJobW")
)

// printerInfo is PRINTER_INFO_4W.
type printerInfo struct {
	name, server *uint16
	attributes   uint32
}

// Printers lists the printers.
func Printers(context.Context) ([]Printer, error) {
	const localAndConnected, level = 0x2 | 0x4, 4
	var size, count uint32
	// The names follow the records in the same buffer, so it is raw memory.
	buffer := make([]uint64, 1)
	for {
		ok, _, err := enumPrinters.Call(localAndConnected, 0, level, uintptr(unsafe.Pointer(&buffer[0])), uintptr(8*len(buffer)),
			uintptr(unsafe.Pointer(&size)), uintptr(unsafe.Pointer(&count)))
		if ok != 0 {
			break
		}
		if !errors.Is(err, windows.ERROR_INSUFFICIENT_BUFFER) {
			return nil, message.New("spool.no-list", "Cause", err)
		}
		buffer = make([]uint64, size/8+1)
	}
	if count == 0 {
		return nil, nil
	}
	preferred := defaultPrinter()
	var all []Printer
	for _, info := range unsafe.Slice((*printerInfo)(unsafe.Pointer(&buffer[0])), count) {
		name := windows.UTF16PtrToString(info.name)
		all = append(all, Printer{Name: name, Default: name == preferred})
	}
	return all, nil
}

func defaultPrinter() string {
	var name [1024]uint16
	size := uint32(len(name))
	_, _, _ = getDefaultPrinter.Call(uintptr(unsafe.Pointer(&name[0])), uintptr(unsafe.Pointer(&size))) // none leaves it empty
	return windows.UTF16ToString(name[:])
}

func withPrinter(name *uint16, use func(printer windows.Handle)) error {
	var printer windows.Handle
	if ok, _, err := openPrinter.Call(uintptr(unsafe.Pointer(name)), uintptr(unsafe.Pointer(&printer)), 0); ok == 0 {
		return err
	}
	use(printer)
	_, _, _ = closePrinter.Call(uintptr(printer))
	return nil
}

// queuedJob is a job in one printer's queue.
type queuedJob struct {
	printer *uint16
	id      uintptr
}

// jobInfo is the start of JOB_INFO_1W.
type jobInfo struct {
	_      uint32
	_      [6]uintptr
	status uint32
}

func (j queuedJob) state(context.Context) jobState {
	const printed, deleting, sentToPrinter = 0x80, 0x4 | 0x100, 0x1000
	state := finished // Windows forgets a job once it is out
	_ = withPrinter(j.printer, func(printer windows.Handle) {
		var buffer [2048]uint64
		var size uint32
		ok, _, _ := getJob.Call(uintptr(printer), j.id, 1, uintptr(unsafe.Pointer(&buffer[0])), unsafe.Sizeof(buffer), uintptr(unsafe.Pointer(&size)))
		switch status := (*jobInfo)(unsafe.Pointer(&buffer[0])).status; {
		case ok == 0, status&(printed|sentToPrinter) != 0:
		case status&deleting != 0:
			state = dropped
		default:
			state = waiting
		}
	})
	return state
}

func (j queuedJob) cancel() {
	const deleteJob = 5
	// It fails if the job has just finished, which is as good.
	_ = withPrinter(j.printer, func(printer windows.Handle) { _, _, _ = setJob.Call(uintptr(printer), j.id, 0, 0, deleteJob) })
}

// deviceMode is the start of DEVMODEW; the rest belongs to the driver.
type deviceMode struct {
	_           [32 + 4]uint16
	fields      uint32
	orientation int16
	paperSize   int16
	_           [7]int16
	duplex      int16
}

// settingsFor is the printer's own settings with the job's paper and sides. It
// is nil, which means the defaults, if the driver gives none.
func settingsFor(name *uint16, job Job) (mode *deviceMode, err error) {
	const (
		write, read                            = 2, 8
		setsOrientation, setsPaper, setsDuplex = 0x1, 0x2, 0x1000
		setsLengthWidthAndForm                 = 0x4 | 0x8 | 0x10000
		portrait, oneSided, longEdge           = 1, 1, 2
	)
	err = withPrinter(name, func(printer windows.Handle) {
		exchange := func(direction uintptr) int32 {
			result, _, _ := documentProperties.Call(0, uintptr(printer), uintptr(unsafe.Pointer(name)),
				uintptr(unsafe.Pointer(mode)), uintptr(unsafe.Pointer(mode)), direction)
			return int32(result)
		}
		size := exchange(0)
		if size < int32(unsafe.Sizeof(*mode)) {
			return
		}
		mode = (*deviceMode)(unsafe.Pointer(&make([]uint64, size/8+1)[0]))
		if exchange(write) < 0 {
			mode = nil
			return
		}
		mode.fields = mode.fields&^setsLengthWidthAndForm | setsOrientation | setsPaper | setsDuplex
		mode.orientation, mode.duplex = portrait, oneSided
		mode.paperSize = map[string]int16{"Letter": 1, "A3": 8, "A4": 9}[job.Media]
		if job.TwoSided {
			mode.duplex = longEdge
		}
		exchange(read | write)
	})
	return mode, err
}
