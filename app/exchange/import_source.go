package exchange

import (
	"errors"
	"io/fs"
	"path/filepath"

	"boutdesk/app/formats/table"
	"boutdesk/app/store"
	"boutdesk/model/message"
)

// ListExtensions are the usual endings of files that hold a table.
func ListExtensions() []string {
	return []string{".csv", ".xlsx", ".xlsm", ".ods", ".txt", ".tsv", ".gip", ".zip"}
}

// ListSource is a file or pasted text that should hold a table.
type ListSource struct {
	Name message.Message
	Data []byte
}

// PastedList is text from the clipboard.
func PastedList(text string) ListSource {
	return ListSource{Name: message.New("import.clipboard"), Data: []byte(text)}
}

// OpenList loads a file, though no more of it than it takes to see that it is too large.
func OpenList(path string) (ListSource, error) {
	source := ListSource{Name: message.Plain(filepath.Base(path))}
	var err error
	switch source.Data, err = store.ReadAtMost(path, table.MaxBytes+1); {
	case errors.Is(err, fs.ErrNotExist):
		return source, message.New("import.no_file", "Path", path)
	case store.IsFolder(path):
		return source, message.New("import.is_folder", "Path", path)
	case err != nil:
		return source, message.New("import.unreadable", "Path", path, "Cause", errors.Unwrap(err))
	}
	return source, nil
}

func (s ListSource) refusal(cause error) error {
	return message.New("import.refused", "Source", s.Name, "Cause", cause)
}
