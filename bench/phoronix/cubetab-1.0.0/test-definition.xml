<?xml version="1.0"?>
<PhoronixTestSuite>
  <TestInformation>
    <Title>cubetab</Title>
    <Description>A multithreaded breadth-first search over states of the Rubik's cube, with vector kernels on bitmaps. Every run checks its counts. Choose a rung that fits the memory and is at least eight times the caches. The profile runs the cubetab that is installed.</Description>
    <ResultScale>Billion Moves Per Second</ResultScale>
    <Proportion>HIB</Proportion>
    <TimesToRun>3</TimesToRun>
  </TestInformation>
  <TestProfile>
    <Version>1.0.0</Version>
    <SupportedPlatforms>Linux</SupportedPlatforms>
    <SoftwareType>Scientific</SoftwareType>
    <TestType>Processor</TestType>
    <License>Free</License>
    <Status>Unverified</Status>
    <InternalTags>SMP, OpenMP</InternalTags>
    <Maintainer>The cubetab maintainers</Maintainer>
  </TestProfile>
  <TestSettings>
    <Default>
      <Arguments>--size score</Arguments>
    </Default>
    <Option>
      <DisplayName>Rung</DisplayName>
      <Identifier>rung</Identifier>
      <ArgumentPrefix>--rung </ArgumentPrefix>
      <Menu>
        <Entry>
          <Name>1 of ladder 1 (10 MiB)</Name>
          <Value>1</Value>
        </Entry>
        <Entry>
          <Name>2 of ladder 1 (122 MiB)</Name>
          <Value>2</Value>
        </Entry>
        <Entry>
          <Name>3 of ladder 1 (1.2 GiB)</Name>
          <Value>3</Value>
        </Entry>
        <Entry>
          <Name>4 of ladder 1 (9.5 GiB)</Name>
          <Value>4</Value>
        </Entry>
        <Entry>
          <Name>5 of ladder 1 (57 GiB)</Name>
          <Value>5</Value>
        </Entry>
        <Entry>
          <Name>6 of ladder 1 (228 GiB)</Name>
          <Value>6</Value>
        </Entry>
        <Entry>
          <Name>7 of ladder 1 (457 GiB)</Name>
          <Value>7</Value>
        </Entry>
      </Menu>
    </Option>
  </TestSettings>
</PhoronixTestSuite>
