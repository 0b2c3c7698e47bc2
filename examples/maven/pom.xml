<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>opcodes</artifactId>
  <version>1.0</version>

  <properties>
    <jtablegen.version>0.1.0-SNAPSHOT</jtablegen.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.jtablegen</groupId>
        <artifactId>jtablegen-maven-plugin</artifactId>
        <version>${jtablegen.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <input>src/main/tablegen/Opcodes.td</input>
              <javaPackage>com.example</javaPackage>
              <actions>
                <action>gen-searchable-tables</action>
                <action>
                  <name>gen-searchable-tables</name>
                  <file>target/include/Opcodes.inc</file>
                </action>
              </actions>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
    </plugins>
  </build>
</project>
