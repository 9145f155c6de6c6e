package app

import (
	"errors"
	"io/fs"
	"path/filepath"

	"boutdesk/app/formats/charset"
	"boutdesk/app/formats/playerlist"
	"boutdesk/app/formats/table"
	"boutdesk/app/store"
	"boutdesk/model/message"
)

type (
	// ListOptions overrule the guesses about a list.
	ListOptions = playerlist.Options
	// ColumnRole is what a column of a list holds.
	ColumnRole = playerlist.Role
	// Encoding is how a file stores its letters.
	Encoding = charset.Encoding
	// Separator stands between the cells of a row.
	Separator = table.Separator
)

// NoHeading is the ListOptions.HeadingLine of a list that starts with a player.
const NoHeading = playerlist.NoHeading

// ColumnRoles lists what a column can be used as. The first leaves it out.
func ColumnRoles() []ColumnRole { return playerlist.Roles() }

// Encodings lists the encodings to choose from.
func Encodings() []Encoding { return charset.Encodings() }

// Separators lists the separators to choose from.
func Separators() []Separator { return table.Separators() }

// ListExtensions are the usual endings of files that hold a table.
func ListExtensions() []string {
	return []string{".csv", ".xlsx", ".xlsm", ".txt", ".tsv", ".gip", ".zip"}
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
	switch source.Data, err = readAtMost(path, table.MaxBytes+1); {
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
