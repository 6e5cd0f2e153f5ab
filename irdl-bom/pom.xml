<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent, so that importing this BOM does not also pin the versions of our test libraries. -->
  <groupId>dev.irdl</groupId>
  <artifactId>irdl-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>IRDL BOM</name>
  <description>Matching versions of every IRDL artifact.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <properties>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>irdl-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>irdl-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>irdl-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>irdl-testing</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>irdl-passes</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>dialects-builtin</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>dialects-arith</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>dialects-cf</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>dialects-func</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>dialects-memref</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>dialects-scf</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>dialects-irdl</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>irdl-import</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.irdl</groupId>
        <artifactId>irdl-opt</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-site-plugin</artifactId>
          <version>3.21.0</version>
        </plugin>
        <!-- Lets "mvn spotless:apply" run across the whole reactor. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.0.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
