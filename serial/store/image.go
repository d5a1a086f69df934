package store

import (
	"bytes"
	"fmt"
	"io"
	"sync"

	"github.com/uokit/uokit/serial/internal/savedir"
)

// Image is the files of a store as of one commit. Written to an empty folder,
// they are a copy of the store. They stay readable until Close, whatever the
// store does meanwhile.
type Image struct {
	// Files lists the files. The one that makes the rest a store comes last.
	Files []ImageFile

	release func()
}

// ImageFile is one file of an [Image].
type ImageFile struct {
	// Name is the file's name in the folder.
	Name string
	// Content reads the file.
	Content *io.SectionReader
	// Path, if not empty, names the store's own file, which no longer changes. A
	// compaction may remove it. A hard link to it would share any damage to it.
	Path string
}

// Image returns the files of the latest commit, having checked every byte of
// them. It does not hold up commits. The caller must close the result.
func (s *Store) Image() (*Image, error) {
	st, err := s.view()
	if err != nil {
		return nil, err
	}
	img := &Image{release: sync.OnceFunc(st.release)}
	for i := range st.files {
		seg := &st.files[i]
		if _, err := seg.verify(); err != nil {
			img.Close()
			return nil, fmt.Errorf("copy %s: %w", s.dir, err)
		}
		f := ImageFile{Name: seg.name(), Content: io.NewSectionReader(seg.file, 0, seg.size)}
		// Without the lock, a restore could put another file under the name.
		if seg != st.lastLog() && !s.opts.ReadOnly {
			f.Path = seg.file.path
		}
		img.Files = append(img.Files, f)
	}
	head := st.encode()
	img.Files = append(img.Files, ImageFile{Name: savedir.Head, Content: io.NewSectionReader(bytes.NewReader(head), 0, int64(len(head)))})
	return img, nil
}

// Close lets go of the files.
func (img *Image) Close() { img.release() }
