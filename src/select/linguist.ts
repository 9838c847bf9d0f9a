// Generated from the package linguist-languages (MIT) by `npm run generate`. Do not edit.

export const CODE_EXTENSIONS = `
  1 1in 1m 1x 2 2da 3 3in 3m 3p 3pm 3qt 3x 4 4dform 4dm 4dproject 4gl 4th 5 6 6pl 6pm 7 8 8xp 9 _coffee _js _ls a51
  abap abnf action ada adb adml admx ado adp ads agc agda ah1 ah2 ahk ahkl aidl aj ak al aleo alg als ampl angelscript
  ant apacheconf apex apib apl app applescript arc arpa arr as asax asc ascx asd asddls ash ashx asl asm asmx asn asn1
  asp aspx astro asy au3 aug auk avdl avs avsc avsi aw awk axaml axd axi axml axs b bal baml bas bash bat bats bb
  bbappend bbclass bbcode bdy be befunge bend bf bi bicep bicepparam bison blade blp bmx bones boo boot bpl bqn brd bro
  brs bru bs bsl bst bsv builder builds bzl c c++ c3 cabal caddyfile cairo cake capnp carbon cats cbl cc ccp ccproj
  ccxml cdc cdf cds cedar ceylon cfc cfg cfm cfml cgi cginc ch chem chpl chs cil circom cirru cj cjs cjsx ck cl cl2
  clar click clixml clj cljc cljs cljscm cljx clle clp cls clue clw cmake cmd cnc cnf cob cobol cocci code-snippets
  code-workspace coffee com command compact container containerfile cook coq cp cpp cppm cproject cps cpy cql cr cs csc
  cscfg csd csdef csh cshtml csl cson csproj css csx ct ctl ctp cts cu cue cuh curry cw cwl cxx cy cylc cyp cypher d d2
  darcspatch dart das dats dax db2 dcl ddl decls depproj desktop dfm dfy dhall di diff dircolors dita ditamap ditaval
  djs dlm dm dml do dockerfile dof doh dotsettings dpatch dpr druby dsc dsl dsp dsr duby dwl dyalog dyl dylan dzn e eb
  ebnf ebuild ec ecl eclass eclxml ecr ect edc edge edgeql editorconfig edn eh ejs el eld eliom eliomi elm elv em emacs
  emberscript env epj eq erb erl es es6 escript esdl ets ex exs eye f f03 f08 f77 f90 f95 factor fan fancypack fbs fcgi
  fea feature filters fir fish flex flix flux fnc fnl for forth fp fpp fppi fr frag frg frm frt fs fsh fshader fsi
  fsproj fst fsti fsx fth ftl ftlh fun fut fx fxh fxml fy g g4 gaml gap gawk gco gcode gd gdb gdbinit gdnlib gdns
  gdshader gdshaderinc gemspec geo geojson geom gf gi gitconfig gitignore gjs glade gleam glf glsl glslf glslv gltf
  glyphs gml gms gmx gn gni gno gnu gnuplot go god gohtml golo goose gotmpl gp gpx gql grace gradle graphql graphqls
  groovy grt grxml gs gsc gsh gshader gsp gst gsx gtkrc gtpl gts gvy gyp gypi h h++ ha hack haml handlebars har hats hb
  hbs hc hcl heex hexpat hh hhi hic hip hlean hlsl hlsli hocon hoon hpp hqf hql hrl hs hs-boot hsc hta htm html http
  hujson hurl hx hxml hxsl hxx hy hzp i i3 i7x ice iced icl icls idc idr ig ihlp ijm ijs ik il ily imba iml inc ini ink
  inl ino intr io iol ipf ipp ipynb isl ispc iss ivy ixx j j2 jac jade jai jake janet jav java javascript jbuilder jcl
  jelly jflex jinja jinja2 jison jisonlex jl jq js jsb jscad jsfl jsh jslib jsm json json-tmlanguage json5 jsonc jsonl
  jsonld jsonnet jsp jspre jsproj jss jst jsx jte just k kak kdl kerml kid kit kk kml kojo kql krl ks ksh ksy kt ktm
  kts kv l lagda langium lark las lasso lasso8 lasso9 latte launch ld lds lean leex lektorproject leo less lex lfe lgt
  lhs libsonnet lid lidr ligo linq liq liquid lisp litcoffee livecodescript lkml ll lmi lobster logtalk lol lookml lp
  lpr ls lsf lsl lslp lsp lua luau lvclass lvlib lvproj ly m m2 m3 m4 ma mak make makefile mako man mao maple marko
  mask mata matah mathematica matlab mawk maxhelp maxpat maxproj mbt mc mcfunction mch mcmeta mcr md mdoc mdpolicy mdx
  me meta4 metal metta mf mg mill minid mint mir mirah mjml mjs mk mkfile ml ml4 mli mligo mlir mll mly mm mmk mms mo
  mod mojo monkey monkey2 moo moon mount move mp mpl mps mq4 mq5 mqh mrc ms msd msg mspec mss mt mtml mts mu mud muf
  mumps mustache mxml mxt mysql myt mzn n nanorc nas nasl nasm natvis nawk nb nbp nc ncl ndproj ne nearley ned neon
  network nf nginx nginxconf ni nim nimble nimrod nims ninja nit nix njk njs nl nlogo nomad nproj nqp nr nse nsh nsi
  nss nu numpy numpyw numsc nuspec nut ny ob2 odd odin ol omgrofl ooc opa opal opencl opy orc os osm overpassql owl ox
  oxh oxo oxygene oz p p4 p6 p6l p6m p8 pac pacscript pact pan parrot pas pascal pasm pat patch pb pbi pbt pbtxt pc pck
  pcss pd pd_lua pddl pde peggy pegjs pep per perl pgsql ph php php3 php4 php5 phps phpt phtml pic pig pike pir pkb pkg
  pkgproj pkl pks pl pl1 pl6 plb pli plist plot pls plsql plt pluginspec plx pm pm6 pml pmod podsl podspec pogo polar
  pony por postcss pov pp pprx pq praat prawn prc prefs prg pri prisma pro proj prolog properties props proto prw ps1
  ps1xml psc psc1 psd1 psgi psm1 pt pub pubxml pug purs pwn pxd pxi py py3 pyde pyi pyp pyt pyw pyx q qasm qbs qc qhelp
  ql qll qmd qml qnt qs r r2 r3 rabl rake raku rakumod raml rascript razor rb rbbas rbfrm rbi rbmnu rbres rbs rbtbar
  rbuild rbuistate rbw rbx rbxmx rbxs rchit rd rdf re reb rebol red reds reek reg regex regexp rego rei religo res resi
  resource resx rex rexx rg rhai rhistory rhtml ring riot rkt rktd rktl rl rmd rmiss rnh rno rnw robot roc rockspec
  roff ron rpgle rpy rq rs rsc rsh rss rsx ru ruby rviz s sage sagews sail sarif sas sass sats sbatch sbt sc scad scala
  scaml scd sce scenic sch sci scm sco scpt scrbl scss scxml sd sdc sed self service sexp sfproj sh sh-session shader
  shen shproj sieve sig sip sj sjs sk sl slang sld slim slint sln slnlaunch slnx sls slurm sma smali smithy smk sml smt
  smt2 snakefile snap snip snippet snippets socket sol soy sp sparql spc spec spin sps sqf sql sqlrpgle sra srdf srt
  sru srv srw ss ssjs sss st stan star sthlp ston story storyboard sttheme styl sublime-build sublime-color-scheme
  sublime-commands sublime-completions sublime-keymap sublime-macro sublime-menu sublime-mousemap sublime-project
  sublime-settings sublime-snippet sublime-syntax sublime-theme sublime-workspace sublime_metrics sublime_session surql
  sv svelte svh svx sw swg swift swig syntax sysml t tab tac tact tag talon tape target targets tcc tcl tcsh td te tea
  templ tesc tese textproto tf tfstate tftpl tfvars thor thrift thy timer tl tla tlv tm tmac tmcommand tmdl tml
  tmlanguage tmpl tmpreferences tmsnippet tmtheme tmux toc tofu toit tolk toml tool topojson tpb tpl tpp tps tres trg
  trigger ts tscn tsp tsrx tst tsx ttl tu twig txl txt txtpb txx typ ua uc udf udo ui uno upc uplc ur urdf url urs ux v
  vala vapi vark vb vba vbhtml vbproj vbs vcl vcxproj vdf veo verse vert veryl vh vhd vhdl vhf vhi vho vhost vhs vht
  vhw vim vim9 vimrc viw vmb vmf volt vpy vrx vs vsh vshader vsixmanifest vssettings vstemplate vtl vto vue vw vxml vy
  w wast wat watchr wdl webapp webidl webmanifest wesl wgsl whiley wisp wit wixproj wl wlk wls wlt wlua workflow wren
  ws wsb wsdl wsf wsgi wxi wxl wxs x x10 x3d x68 xacro xaml xc xdc xht xhtml xi xib xlf xliff xm xmi xml xmp xojo_code
  xojo_menu xojo_report xojo_script xojo_toolbar xojo_window xpl xproc xproj xpy xq xql xqm xquery xqy xrl xs xsd xsh
  xsjs xsjslib xsl xslt xsp-config xspec xtend xul xzap y yacc yaml yaml-tmlanguage yang yap yar yara yasnippet yml yrl
  yul yy yyp z3 zap zcml zed zeek zep zig zil zimpl zmodel zmpl zone zpl zs zsh zsh-theme
`;

export const CODE_NAMES = `
  .abbrev_defs .ackrc .agignore .aiexclude .aiignore .all-contributorsrc .arcconfig .astylerc .atomignore
  .auto-changelog .autorc .babelignore .babelrc .bash_aliases .bash_functions .bash_history .bash_logout .bash_profile
  .bashrc .browserslistrc .buckconfig .bzrignore .c8rc .ckignore .clang-format .clang-format-ignore .clang-tidy .clangd
  .classpath .codespellrc .coffeelintignore .coveragerc .cproject .cshrc .curlrc .cursorignore .cvsignore
  .devcontainer.json .dir_colors .dircolors .dockerignore .easignore .editorconfig .eleventyignore .elpaignore .emacs
  .emacs.desktop .env .env.ci .env.dev .env.development .env.development.local .env.example .env.local .env.prod
  .env.production .env.sample .env.schema .env.staging .env.template .env.test .env.testing .envrc .ert-runner
  .eslint-ignore .eslintignore .eslintrc .eslintrc.json .exrc .factor-boot-rc .factor-rc .flake8 .flaskenv .gclient
  .gemrc .git-blame-ignore-revs .gitattributes .gitconfig .gitignore .gitmessage .gitmodules .gitreview .gn .gnus
  .gvimrc .htaccess .htmlhintrc .ignore .imgbotconfig .indent.pro .inputrc .irbrc .jscsrc .jshintrc .jslintrc .justfile
  .kshrc .latexmkrc .login .luacheckrc .markdownlintignore .nanorc .nodemonignore .npmignore .npmrc .nvimrc .nxignore
  .nycrc .oxlintrc.json .perlcriticrc .perltidyrc .php .php_cs .php_cs.dist .prettierignore .profile .project .pryrc
  .pylintrc .rapp.history .releaserc .rgignore .rhistory .rprofile .rspec .scalafix.conf .scalafmt.conf
  .secrets.baseline .shellcheckrc .simplecov .spacemacs .stow-local-ignore .stylelintignore .swcrc .tern-config
  .tern-project .tgitconfig .tm_properties .tmux.conf .vercelignore .vimrc .viper .vscodeignore .watchmanconfig .wgetrc
  .xcompose .xinitrc .xsession .yardopts .zlogin .zlogout .zprofile .zshenv .zshrc 9fs _curlrc _dir_colors _dircolors
  _emacs _helpers.tpl _redirects _vimrc abbrev_defs ack ackrc android.bp ant.xml apache2.conf api-extractor.json
  apkbuild app.config appraisals bash_aliases bash_logout bash_profile bashrc berksfile bird.conf brewfile browserslist
  bsdmakefile buck build build.bazel build.xml buildfile buildozer.spec bun.lock cabal.config cabal.project caddyfile
  cakefile capfile cargo.lock cargo.toml.orig cask citation.cff cmakelists.txt codeowners commit_editmsg composer.lock
  config.worktree configure.ac containerfile cpanfile crontab cshrc dangerfile deliverfile deno.lock deps descrip.mmk
  descrip.mms dev-requirements.txt devcontainer.json dir_colors dockerfile dune dune-project dune-workspace earthfile
  eask emakefile encodings.dir eqnrc expr-dist fakefile fastfile file_contexts firestore.rules flake.lock fonts.alias
  fonts.dir fonts.scale gemfile gemfile.lock genfs_contexts gitignore-global gitignore_global glide.lock gnumakefile
  go.mod go.sum go.work go.work.sum gopkg.lock gradlew gradlew.bat gtkrc gtkrc-2.0 guardfile gvimrc haproxy.cfg hosts
  hosts.txt httpd.conf initial_sids inputrc installscript.qs jakefile jarfile jenkinsfile jsconfig.json justfile kakrc
  kbuild kcl.mod kcl.mod.lock kshrc language-configuration.json language-subtag-registry.txt latexmkrc ld.script
  lexer.x login m3makefile m3overrides makefile makefile.am makefile.boot makefile.frag makefile.in makefile.inc
  makefile.pc makefile.pl makefile.sco makefile.wat man manifest.mf mavenfile mcmod.info meson.build meson_options.txt
  mise.local.lock mise.lock mix.lock mkfile mmn mmt mocha.opts module.bazel module.bazel.lock modulefile moon.mod
  moon.pkg mvnw mvnw.cmd nanorc nextflow.config nginx.conf nim.cfg notebook nuget.config nukefile nvimrc owh
  package.resolved packages.config pdm.lock phakefile pipfile pipfile.lock pixi.lock pkg.generated.mbti pkgbuild
  podfile poetry.lock pom.xml port_contexts procfile profile project.ede project.godot puppetfile pylintrc rakefile
  rebar.config rebar.config.lock rebar.lock requirements-dev.txt requirements.lock.txt requirements.txt rexfile
  riemann.config robots.txt root sconscript sconstruct security_classes settings.stylecop singularity slakefile
  snakefile snapfile ssh-config ssh_config sshconfig sshconfig.snip sshd-config sshd_config starfield steepfile
  suite.rc thorfile tiltfile tmux.conf toolchain_installscript.qs torrc troffrc troffrc-end tsconfig.json tslint.json
  uv.lock vagrantfile vimrc vlcrc web.config web.debug.config web.release.config workspace workspace.bazel
  workspace.bzlmod wscript xcompose xinitrc xmake.lua xsession yarn.lock zlogin zlogout zprofile zshenv zshrc
`;

export const PROSE_AND_DATA_EXTENSIONS = `
  adoc afm anim asciidoc asset aux bbx bdf bib bibtex c++-objdump c++objdump c-objdump cbx conll conllu cpp-objdump
  cppobjdump crc32 creole csv cxx-objdump d-objdump dae dtx eml eps epsi flf gbl gbo gbp gbr gbs ged gko gmi gpb gpt
  gtl gto gtp gv ical ics ifc ins irclog iuml kicad_mod kicad_pcb kicad_sch kicad_sym kicad_wks lbx livemd ltx m3u m3u8
  markdown mat mbox md2 md4 md5 mdown mdwn mediawiki mermaid meta mkd mkdn mkdown mkii mkiv mkvi mmd mtl muse obj
  objdump outjob pcbdoc pfa plantuml po pod pod6 pot prefab prjpcb ps puml pytb raw rdoc ronn rst rtf schdoc sfd sfv
  sha1 sha2 sha224 sha256 sha256sum sha3 sha384 sha512 step stl sty svg tex texi texinfo textgrid textile tsv txi unity
  vcf vtt weechatlog wikitext workbook xbm xpm
`;
