<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.jtablegen</groupId>
    <artifactId>jtablegen-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jtablegen-examples</artifactId>
  <name>JTableGen examples</name>
  <description>Programs that use JTableGen as any user would.</description>
  <packaging>pom</packaging>

  <properties>
    <automatic.module.name>com.example</automatic.module.name>
  </properties>

  <modules>
    <module>ir</module>
    <module>warp</module>
    <module>riscv</module>
    <module>backend</module>
  </modules>

  <profiles>
    <profile>
      <id>benchmarks</id>
      <modules>
        <module>benchmarks</module>
      </modules>
    </profile>
  </profiles>
</project>
