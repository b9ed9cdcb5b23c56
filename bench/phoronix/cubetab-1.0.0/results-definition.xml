<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>score #_RESULT_# billion moves a second, on rung</OutputTemplate>
    <LineHint>billion moves a second</LineHint>
  </ResultsParser>
</PhoronixTestSuite>
