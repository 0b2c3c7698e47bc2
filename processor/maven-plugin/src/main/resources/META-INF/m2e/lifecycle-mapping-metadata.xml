<?xml version="1.0" encoding="UTF-8"?>
<lifecycleMappingMetadata>
  <pluginExecutions>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals>
          <goal>generate</goal>
        </goals>
      </pluginExecutionFilter>
      <action>
        <!-- A run on configuration is how m2e learns of the source root. -->
        <execute>
          <runOnConfiguration>true</runOnConfiguration>
          <runOnIncremental>true</runOnIncremental>
        </execute>
      </action>
    </pluginExecution>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals>
          <goal>track-imports</goal>
        </goals>
      </pluginExecutionFilter>
      <action>
        <!-- It steers Maven's compiler plugin by deleting class files, which here are the IDE's. -->
        <ignore/>
      </action>
    </pluginExecution>
  </pluginExecutions>
</lifecycleMappingMetadata>
