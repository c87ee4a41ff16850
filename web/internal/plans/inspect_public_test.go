package plans

import (
	"io"
	"io/fs"
	"os"
	"testing"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/web/internal/planview"
)

func TestEveryPublicPlanCanBeShown(t *testing.T) {
	public := os.DirFS("../../../../shared/plans/public")
	if _, err := fs.Stat(public, "."); err != nil {
		t.Skip("the public plans are not beside the repository")
	}
	shown := 0
	err := fs.WalkDir(public, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := fs.ReadFile(public, name)
		if _, refused := plan.Parse(file); err != nil || refused != nil {
			return err
		}
		masked, err := plan.Redact(file)
		if err == nil {
			err = resultPage(name, masked.Masked, planview.OfFile(masked)).Render(t.Context(), io.Discard)
		}
		if shown++; err != nil {
			t.Errorf("%s: %v", name, err)
		}
		return nil
	})
	if err != nil || shown == 0 {
		t.Errorf("showed %d files, and got %v", shown, err)
	}
	t.Logf("showed %d files", shown)
}
