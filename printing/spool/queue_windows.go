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
	getPrinter         = winspool.NewProc("GetPrinterW")
	deviceCapabilities = winspool.NewProc("DeviceCapabilitiesW")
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
	watch   jobWatch
}

// jobInfo is the start of JOB_INFO_1W.
type jobInfo struct {
	_      uint32
	_      [6]uintptr
	status uint32
}

// printerDetails is the start of PRINTER_INFO_2W.
type printerDetails struct {
	_          [3]uintptr
	port       *uint16
	_          [9]uintptr
	attributes uint32
	_          [4]uint32
	status     uint32
}

// detailsOf gives zero details if the spooler has none.
func detailsOf(printer windows.Handle) (details *printerDetails, answered bool) {
	const level = 2
	var size uint32
	_, _, _ = getPrinter.Call(uintptr(printer), level, 0, 0, uintptr(unsafe.Pointer(&size))) // which only asks for the size
	buffer := make([]uint64, max(uintptr(size), unsafe.Sizeof(printerDetails{}))/8+1)
	if ok, _, _ := getPrinter.Call(uintptr(printer), level, uintptr(unsafe.Pointer(&buffer[0])), uintptr(8*len(buffer)), uintptr(unsafe.Pointer(&size))); ok == 0 {
		return new(printerDetails), false
	}
	return (*printerDetails)(unsafe.Pointer(&buffer[0])), true
}

// Inspect asks what a printer can do. One that gives no answer counts as ordinary.
func Inspect(_ context.Context, printer string) (abilities Abilities) {
	const askDuplex = 7
	name, err := windows.UTF16PtrFromString(printer)
	if err != nil {
		return abilities
	}
	_ = withPrinter(name, func(handle windows.Handle) {
		details, _ := detailsOf(handle)
		port := details.port
		duplex, _, _ := deviceCapabilities.Call(uintptr(unsafe.Pointer(name)), uintptr(unsafe.Pointer(port)), askDuplex, 0, 0)
		abilities = windowsAbilities(windows.UTF16PtrToString(port), int32(duplex))
	})
	return abilities
}

// look treats a missing job as gone only if the spooler still answers for its printer.
func (j *queuedJob) look() sighting {
	s := sighting{silent: true}
	err := withPrinter(j.printer, func(printer windows.Handle) {
		var buffer [2048]uint64
		var size uint32
		found, _, _ := getJob.Call(uintptr(printer), j.id, 1, uintptr(unsafe.Pointer(&buffer[0])), unsafe.Sizeof(buffer), uintptr(unsafe.Pointer(&size)))
		if details, answered := detailsOf(printer); answered || found != 0 {
			s = sighting{gone: found == 0, job: (*jobInfo)(unsafe.Pointer(&buffer[0])).status, printer: details.status, attributes: details.attributes}
		}
	})
	if errors.Is(err, windows.ERROR_INVALID_PRINTER_NAME) {
		return sighting{job: jobDeleted} // with its printer
	}
	return s
}

func (j *queuedJob) state(context.Context) (jobState, Trouble) {
	state, trouble := j.watch.judge(j.look())
	if state != waiting {
		j.control(releaseJob)
	}
	return state, trouble
}

// The commands of SetJob.
const deleteJob, retainJob, releaseJob = 5, 8, 9

// control fails for a job that has just finished, or on a server that lacks the command. The job's status tells.
func (j *queuedJob) control(command uintptr) {
	_ = withPrinter(j.printer, func(printer windows.Handle) { _, _, _ = setJob.Call(uintptr(printer), j.id, 0, 0, command) })
}

// started has the spooler keep the job in the queue once it is printed.
func (j *queuedJob) started(id uintptr) {
	j.id = id
	j.control(retainJob)
	j.watch.judge(j.look())
}

func (j *queuedJob) cancel() {
	j.control(releaseJob)
	j.control(deleteJob)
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
