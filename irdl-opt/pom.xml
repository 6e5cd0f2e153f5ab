<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.irdl</groupId>
    <artifactId>irdl-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>irdl-opt</artifactId>
  <name>IRDL command line</name>
  <description>Parses, verifies, transforms and prints IR.</description>

  <properties>
    <main.class>dev.irdl.opt.Main</main.class>
    <launcher.bin>${project.build.directory}/bin</launcher.bin>
    <archive.option>-XX:ArchiveClassesAtExit</archive.option>
    <archive.suffix>jsa</archive.suffix>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-builtin</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-arith</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-cf</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-func</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-memref</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-scf</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-ub</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-math</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-index</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-tensor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-affine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-linalg</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-llvm</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-jvm</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>dialects-irdl</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-import</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.irdl</groupId>
      <artifactId>irdl-passes</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>launcher</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:if="ant:if" xmlns:unless="ant:unless">
                <delete dir="${launcher.bin}"/>
                <copy file="${project.build.directory}/irdl-opt.jar" todir="${launcher.bin}"/>
                <java fork="true" jvm="${java.home}/bin/java" classname="dev.irdl.opt.internal.launcher.LambdaLinker"
                      classpath="${project.build.directory}/irdl-opt.jar" failonerror="true">
                  <arg file="${launcher.bin}/irdl-opt.jar"/>
                </java>
                <fixcrlf srcdir="src/main/launcher" includes="irdl-opt" destdir="${launcher.bin}" eol="lf"/>
                <fixcrlf srcdir="src/main/launcher" includes="irdl-opt.cmd" destdir="${launcher.bin}" eol="crlf"/>
                <chmod dir="${launcher.bin}" includes="irdl-opt irdl-opt.cmd" perm="755"/>
                <!-- The training runs. Some JVMs cannot make an archive, and the launcher needs none. -->
                <presetdef name="launch">
                  <java fork="true" jvm="${java.home}/bin/java" classname="dev.irdl.opt.internal.launcher.LauncherMain"
                        classpath="${launcher.bin}/irdl-opt.jar" dir="src/main/launcher"
                        output="${project.build.directory}/training.log" append="true" failonerror="false">
                    <jvmarg value="-XX:+UseSerialGC"/>
                    <!-- So that the archives also have the classes that look for services. -->
                    <env key="IRDL_CLASSPATH" value="."/>
                    <arg value="-o"/>
                    <arg file="${project.build.directory}/training.out"/>
                  </java>
                </presetdef>
                <launch>
                  <jvmarg value="${archive.option}=${launcher.bin}/irdl-run.${archive.suffix}"/>
                  <arg line="--run=main --canonicalize --cse training-run.mlir"/>
                </launch>
                <launch>
                  <jvmarg if:set="archive.aot" value="${archive.option}=${launcher.bin}/irdl-opt.aot"/>
                  <jvmarg unless:set="archive.aot" value="-XX:DumpLoadedClassList=${project.build.directory}/classes.list"/>
                  <arg line="@training.args training.mlir"/>
                </launch>
                <!-- JDK 17 links a class for Java 5 wrongly if it is archived for the boot loader, so that run must
                     load neither ASM nor picocli. -->
                <launch unless:set="archive.aot">
                  <jvmarg value="-Xshare:dump"/>
                  <jvmarg value="-Xbootclasspath/a:${launcher.bin}/irdl-opt.jar"/>
                  <jvmarg value="-XX:SharedClassListFile=${project.build.directory}/classes.list"/>
                  <jvmarg value="-XX:SharedArchiveFile=${launcher.bin}/irdl-opt.jsa"/>
                </launch>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>launcher</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*IT.java</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>aot-cache</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <archive.option>-XX:AOTCacheOutput</archive.option>
        <archive.suffix>aot</archive.suffix>
        <archive.aot>true</archive.aot>
      </properties>
    </profile>
  </profiles>
</project>
