@echo off
rem Runs irdl-opt from the jar beside this script. The script irdl-opt explains each choice.
setlocal DisableDelayedExpansion

set "LARGE_BYTES=100000000"
set "COMPILER=-XX:TieredStopAtLevel=1 -XX:CICompilerCount=1 -XX:C1MaxInlineSize=22"
set "COMPILER=%COMPILER% -XX:Tier0InvokeNotifyFreqLog=5 -XX:Tier3InvocationThreshold=50 -XX:Tier3MinInvocationThreshold=30"
set "COMPILER=%COMPILER% -XX:Tier3CompileThreshold=300 -XX:Tier3BackEdgeThreshold=4000 -XX:-MethodFlushing"
set "COLLECTOR=-XX:+UseSerialGC"
set "HEAP=-Xmn80m -XX:SurvivorRatio=100 -XX:MaxTenuringThreshold=0"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java"
set "CLASSES=%~dp0irdl-opt.jar"
if defined IRDL_CLASSPATH set "CLASSES=%CLASSES%;%IRDL_CLASSPATH:"=%"

set "NAME=irdl-opt"
:measure
if "%~1"=="" goto run
for %%f in ("%~1") do if exist "%%~f" if %%~zf GTR %LARGE_BYTES% set "COMPILER="
for %%r in (--run -run) do if "%~1"=="%%r" set "NAME=irdl-run"
shift /1
goto measure

:run
if "%NAME%"=="irdl-run" set "COMPILER="
set "ARCHIVE="
if exist "%~dp0%NAME%.jsa" set ARCHIVE="-XX:SharedArchiveFile=%~dp0%NAME%.jsa"
if defined ARCHIVE if "%NAME%"=="irdl-opt" set ARCHIVE=%ARCHIVE% "-Xbootclasspath/a:%~dp0irdl-opt.jar"
if exist "%~dp0%NAME%.aot" set ARCHIVE=-XX:+IgnoreUnrecognizedVMOptions "-XX:AOTCache=%~dp0%NAME%.aot"

rem With any options of the user's, the JVM's own defaults hold, so that nothing can clash.
set "CHOSEN="
for %%v in (JAVA_OPTS JDK_JAVA_OPTIONS JAVA_TOOL_OPTIONS _JAVA_OPTIONS) do if defined %%v set "CHOSEN=1"
if defined CHOSEN for %%v in (COMPILER COLLECTOR HEAP ARCHIVE) do set "%%v="

"%JAVA%" -Xlog:disable -XX:-UsePerfData %COMPILER% %COLLECTOR% %HEAP% %ARCHIVE% %JAVA_OPTS% -cp "%CLASSES%" dev.irdl.opt.internal.launcher.LauncherMain %*
exit /b %ERRORLEVEL%
