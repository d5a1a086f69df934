package archive

// Dropped returns the names of the archives that lie in a save folder, and changes
// nothing. [Backups.Recover] restores one, and fails if there are several.
func (b *Backups) Dropped(saveDir string) ([]string, error) {
	return (&restore{Backups: b, save: saveDir}).dropped()
}
