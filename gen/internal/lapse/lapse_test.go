package lapse_test

import (
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/uokit/uokit/gen/internal/lapse"
)

func TestAnalyzer(t *testing.T) {
	analysistest.Run(t, analysistest.TestData(), lapse.New(), "bell")
}
