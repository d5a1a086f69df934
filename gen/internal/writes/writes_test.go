package writes_test

import (
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/uokit/uokit/gen/internal/writes"
)

func TestAnalyzer(t *testing.T) {
	analysistest.Run(t, analysistest.TestData(), writes.New(), "lamp", "chest", "other")
}
