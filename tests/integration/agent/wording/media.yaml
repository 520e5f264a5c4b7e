- changes: {media_player.speaker: paused}
  say: |
    pause
    pause the music
    stop the music
    stop playing
    pause the song in the game room
    pause the game room
    pause playback on the smart speaker
    can you pause whatever is playing
    pause what's playing
    stop the music in the game room please
    hold the music
    put the music on pause
    pause the upstairs speaker
    pause it
    pause all the speakers
    I'm on a call, pause the music
    pause the music for a second
    pause my podcast
- given: {media_player.speaker: paused}
  changes: {media_player.speaker: playing}
  say: |
    resume
    play
    resume the music
    unpause the speaker
    continue playing in the game room
    play the music again
    start the music again
    keep playing
    turn the music back on
    play music in the game room
    press play on the smart speaker
    resume playback
    resume my podcast
    play some music
    resume where I left off
    un-pause the game room speaker
- changes: {media_player.speaker: 4}
  say: |
    next
    skip
    next song
    next track please
    skip this song
    skip to the next one
    play the next track in the game room
    I don't like this song, skip it
    go to the next song
    change the song
    skip ahead
    skip the current track on the smart speaker
    play a different song
    move on to the next track
    advance to the next track
    can we hear the next song?
- changes: {media_player.speaker: 2}
  say: |
    previous track
    go back a song
    play the last song again
    go back to the previous song on the smart speaker
    back one track
    skip back
    play the song before this one
    replay the previous track
- changes: {media_player.speaker: 0.3}
  say: |
    volume 30
    set the volume to 30%
    set the game room volume to thirty
    turn the music down to 30 percent
    lower the volume of the smart speaker to 30
    smart speaker volume 30%
    reduce the volume by 20%
    turn it down by 20
    change the volume in the game room to 30
    set the volume to 0.3
    set the volume to 3 out of 10
    play the music at 30% volume
- changes: {media_player.speaker: 0.6}
  say: |
    louder
    volume up
    turn it up
    turn up the music
    increase the volume in the game room
    make the speaker louder
    I can't hear the music
    the music is too quiet
    crank up the tunes
    raise the volume a bit
    a little more volume
    play it louder
- changes: {media_player.speaker: 0.4}
  say: |
    quieter please
    turn down the volume
    the music is too loud
    it's way too loud in the game room
    lower the music
    make it quieter
    quiet the music down
    not so loud
    keep it down
    decrease the speaker volume
- {model: set, changes: {media_player.speaker: 1.0}, say: "max volume\nturn the volume all the way up\nset the smart speaker to full volume"}
- {model: mute, changes: {media_player.speaker: 0.0}, say: "mute\nmute the music\nsilence the game room speaker\nput the speaker on mute\nmute the sound\nset the volume to zero\nturn the sound off"}
- {model: turn_off, changes: {media_player.speaker: off}, say: "turn off the smart speaker\nturn off the music\npower off the game room speaker\nturn off the speaker upstairs"}
- {model: turn_on, changes: {media_player.tv: on}, say: "turn on the tv\nTV on\nswitch on the television in the family room\nturn on the LG\nturn on the lg tv\nI want to watch TV\nturn on the T.V. / yes"}
- {model: pause, given: {media_player.tv: playing}, changes: {media_player.tv: paused}, say: "pause the tv\npause the movie\npause my show\npause the family room"}
- {model: set, given: {media_player.tv: playing}, changes: {media_player.tv: 0.2}, say: "tv volume 20\nset the volume on the TV to 20%"}
- {model: pause, room: game_room, given: {media_player.hub: playing}, changes: {media_player.speaker: paused}, say: "pause\nstop the music"}
- {model: pause, given: {media_player.hub: playing}, changes: {media_player.speaker: paused, media_player.hub: paused}, say: "pause the music\npause everything\nstop the music everywhere\nstop the music"}
- changes: {media_player.hub: playing}
  say: |
    play Miles Davis in the kitchen
    play some jazz on the nest hub
    play Simon and Garfunkel on the kitchen speaker
    put on some jazz in the kitchen
    I want to listen to Adele in the kitchen
    play Turn Off the Lights on the nest hub
    in the kitchen play some jazz
    play music on the kitchen display
- {model: [play, Don't Stop Me Now, kitchen], changes: {media_player.hub: playing}, say: play Don't Stop Me Now in the kitchen}
- {model: set, changes: {media_player.speaker: 0.8}, say: "set the speaker in the game room to 80%\nset the music to 80\nturn the speaker up to 80\nvolume to eighty please\nset the smart speaker's volume level to 80 percent\nput the volume at 80\nincrease the volume by 30\nmake the music 30% louder\nset the sound level to 80"}
- {model: unmute, given: {media_player.speaker: playing}, changes: {media_player.speaker: 0.5}, say: "mute / unmute\nmute the speaker / turn the sound back on\nmute the game room / take it off mute"}
- {model: next, changes: {media_player.speaker: 4}, say: "I hate this song, next\nnext one\nskip it\nskip to the next song in the playlist\nplay something else\nswitch to the next track\nnext track on the game room speaker\nskip the song playing in the game room\nforward one track\nskip one song"}
- {model: pause, changes: {media_player.speaker: paused}, say: "stop the music that's playing in the game room\nstop playback\nstop\npause the audio\npause the media player\nstop playing music\nstop the song\npause Spotify\npause the current track"}
- {model: play, given: {media_player.speaker: paused}, changes: {media_player.speaker: playing}, say: "resume playing the music\nstart playing again\nplay the smart speaker\nstart playback in the game room\ncontinue the song\nput the music back on\nrestart the music\ncarry on playing\nplay the paused music\nstart the music"}
