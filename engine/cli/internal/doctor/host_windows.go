package doctor

import (
	"errors"

	"golang.org/x/sys/windows"
)

const errInUse, errNotOurs, errForbidden = windows.WSAEADDRINUSE, windows.WSAEADDRNOTAVAIL, windows.WSAEACCES

func fileLimit() (uint64, error) { return 0, errors.ErrUnsupported }

// writable opens the file or folder for writing, and writes nothing.
func writable(name string) error {
	path, err := windows.UTF16PtrFromString(name)
	if err != nil {
		return err
	}
	const share = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	h, err := windows.CreateFile(path, windows.FILE_WRITE_DATA, share, nil, windows.OPEN_EXISTING, windows.FILE_FLAG_BACKUP_SEMANTICS, 0)
	if err != nil {
		return err
	}
	return windows.CloseHandle(h)
}
